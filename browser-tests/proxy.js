// A real nginx with TLS on loopback, configured as the hosts' guide says.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";

/** A port that is free just now. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Whether anything answers on a port. */
export function answers(port) {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(true));
    socket.on("error", () => resolve(false)).end();
  });
}

/** Starts the proxy in front of a server, and gives the way to stop it. */
export function startProxy(server, port) {
  const at = (name) => join(server.home, name);
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost";
  const files = ["-keyout", at("key.pem"), "-out", at("cert.pem")];
  execFileSync("openssl", [...request.split(" "), ...files], {
    stdio: "ignore",
  });
  const guide = readFileSync(
    new URL("../docs/show.md", import.meta.url),
    "utf8",
  );
  const site = guide
    .match(/```nginx\n([^`]+)```/)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(":8421", `:${server.port}`)
    .replaceAll("/etc/ssl/games", server.home);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((it) => `${it}_temp_path ${at(it)};`)
    .join(" ");
  writeFileSync(
    at("nginx.conf"),
    `daemon off; master_process off; pid ${at("nginx.pid")}; events {}
    http { access_log off; ${scratch} ${site} }`,
  );
  const nginx = spawn("nginx", ["-e", "stderr", "-c", at("nginx.conf")], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: "inherit",
  });
  return () => nginx.kill("SIGKILL") && once(nginx, "exit");
}
