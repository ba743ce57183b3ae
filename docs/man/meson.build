install_man('rookery.6', 'rookeryd.6', 'rookery-admin.6')
