telnet_sources = files('decode.c', 'encode.c', 'gmcp.c', 'options.c')
