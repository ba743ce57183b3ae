# rookeryd's settings: its options, without the dashes. Apply a change with
#     systemctl reload rookery
# or, for a change of address or port, which disconnects the players, with
#     systemctl restart rookery

# "::" lets everyone in, by IPv4 and IPv6. Set up a certificate or a reverse proxy first.
# listen: "::"
# With either, "port: off" turns off plain telnet.
port: 4000

# world: /srv/worlds/museum.yaml
# public-url: https://games.example.org/
# trusted-proxy: 127.0.0.1

# Only root can read certbot's own files. Its deploy hook, share/rookery/certbot-hook, makes these.
# tls-cert: /etc/rookery/fullchain.pem
# tls-key: /etc/rookery/privkey.pem
