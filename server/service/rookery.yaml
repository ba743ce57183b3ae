# rookeryd's settings: its options, without the dashes. Apply a change with
#     systemctl restart rookery

# "::" lets everyone in, by IPv4 and IPv6. Set up a certificate or a reverse proxy first.
# listen: "::"
# With either, "port: off" turns off plain telnet.
port: 4000

# world: /srv/worlds/museum.yaml
# tls-cert: /etc/rookery/fullchain.pem
# tls-key: /etc/rookery/privkey.pem
# trusted-proxy: 127.0.0.1
