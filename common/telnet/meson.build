telnet_sources = files()
