#!/bin/sh
# A deploy hook for certbot, whose key only root may read. It copies the certificate and the key to
# /etc/rookery for the server's group, and has each running server take them up.
set -eu
: "${RENEWED_LINEAGE:?must name the folder that holds fullchain.pem and privkey.pem}"

install -d -m 755 /etc/rookery
install -m 640 -g rookery "$RENEWED_LINEAGE/fullchain.pem" "$RENEWED_LINEAGE/privkey.pem" /etc/rookery

for server in $(systemctl show --property MainPID --value rookery.service 'rookery@*.service'); do
    if [ "$server" != 0 ]; then
        kill -HUP "$server"
    fi
done
