# See docs/docker.md.
name: bridgemcp

services:
  bridgemcp:
    build:
      context: ..
      dockerfile: packaging/Dockerfile
    entrypoint: [bridgemcp-server, --env-file, /etc/bridgemcp.env]
    command: [serve, --host, 0.0.0.0, --port, "8050", --allow-host, bridgemcp]
    ports:
      - 127.0.0.1:8050:8050 # Only this machine: the traffic is not encrypted.
    volumes:
      - state:/var/lib/bridgemcp # Policy, audit log and tokens.
      - type: bind
        source: ${BUSINESS_DATA:?Set BUSINESS_DATA to the folder that holds your databases}
        target: /data
        read_only: true
        bind:
          create_host_path: false
      - type: bind
        source: ./bridgemcp.env
        target: /etc/bridgemcp.env
        read_only: true
        bind:
          create_host_path: false
    read_only: true
    tmpfs: [/tmp] # SQLite sorts large results there.
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    healthcheck:
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/8050 && printf 'GET /openapi.json HTTP/1.1\r\nHost:localhost\r\nConnection:close\r\n\r\n' >&3 && grep -q '^HTTP/1.1 200' <&3
      interval: 30s
      timeout: 5s

volumes:
  state:
