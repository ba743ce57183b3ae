net_needs = [common, libevent, libevent_openssl, openssl, sodium, cc.find_library('wslay')]
net = declare_dependency(
  link_with: static_library('net',
    files(
      'address.c', 'backlog.c', 'census.c', 'charset.c', 'mssp.c', 'connection.c', 'hand_over.c', 'http.c', 'http_access.c',
      'http_visitors.c', 'identity.c', 'input.c', 'listeners.c', 'negotiation.c', 'net.c',
      'output.c', 'plain.c', 'stream.c', 'tls.c', 'typing.c', 'web_request.c', 'websocket.c',
    ),
    dependencies: net_needs,
  ),
  dependencies: net_needs,
)
