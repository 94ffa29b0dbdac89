"""What the checks run against: PostgreSQL, n8n, Oncebook and a supplier that counts its orders."""

import contextlib
import glob
import http.client
import http.server
import json
import os
import secrets
import shutil
import signal
import subprocess
import threading
import time
import urllib.parse
from pathlib import Path

# The network namespace is empty, so fixed ports are free.
N8N = "http://127.0.0.1:5678"
ONCEBOOK = "http://127.0.0.1:7411"
SUPPLIER = "http://127.0.0.1:7420"
NOBODY_LISTENS = "http://127.0.0.1:7421"


def call(method, url, body=None, headers=None):
    """Returns the status, the body (parsed if it is JSON) and the headers. Uses no proxy."""
    parts = urllib.parse.urlsplit(url)
    with contextlib.closing(http.client.HTTPConnection(parts.netloc, timeout=300)) as connection:
        connection.request(
            method,
            parts._replace(scheme="", netloc="").geturl(),
            None if body is None else json.dumps(body, ensure_ascii=False).encode(),
            {"Content-Type": "application/json", **(headers or {})},
        )
        reply = connection.getresponse()
        content = reply.read().decode()
    with contextlib.suppress(ValueError):
        content = json.loads(content)
    return reply.status, content, reply.headers


def wait_for(what, probe, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(ConnectionError):
            if found := probe():
                return found
        time.sleep(0.25)
    raise TimeoutError(f"Waited {seconds} s for {what}.")


@contextlib.contextmanager
def process(command, log, stop=signal.SIGTERM, **options):
    with open(log, "w") as output:
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True, **options
        )
    try:
        yield
    finally:
        child.send_signal(stop)
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(15)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()


@contextlib.contextmanager
def postgresql(scratch, logs):
    initdb = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
    if not initdb:
        raise SystemExit("PostgreSQL is missing: n8n needs it here. Install it, or put initdb on the PATH.")
    tools = Path(initdb).resolve().parent
    # PostgreSQL refuses to run as root, so it gets a user namespace in which it is somebody else.
    not_root = ["unshare", "--map-user=1000", "--map-group=1000"]
    data = scratch / "postgresql"
    subprocess.run(
        [*not_root, initdb, "-D", data, "-U", "n8n", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    server = [*not_root, tools / "postgres", "-D", data, "-h", "127.0.0.1", "-p", "5432", "-k", "", "-F"]
    with process(server, logs / "postgresql.log", stop=signal.SIGINT):
        ready = [tools / "pg_isready", "-q", "-h", "127.0.0.1", "-p", "5432", "-U", "n8n", "-d", "postgres"]
        wait_for("PostgreSQL", lambda: subprocess.run(ready).returncode == 0)
        yield


class Supplier(http.server.ThreadingHTTPServer):
    """Takes every order it is sent. An order's `reply` is "lost", "slow", "garbled" or a status."""

    request_queue_size = 256

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            order = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.server.orders.append(order)
            reply = order.get("reply", 201)
            if reply == "lost":
                return
            if reply == "slow":
                self.server.release.wait(120)
            body = b"{" if reply == "garbled" else json.dumps({"id": f"PO-{order['ref']}"}).encode()
            self.send_response(reply if isinstance(reply, int) else 201)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    def __init__(self, stack):
        super().__init__(("127.0.0.1", urllib.parse.urlsplit(SUPPLIER).port), self.Handler)
        self.orders = []
        self.release = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()
        stack.callback(self.shutdown)

    def refs(self):
        return sorted(order["ref"] for order in self.orders)


class Oncebook:
    def __init__(self, stack, program, scratch, logs):
        self.program = program
        self.logs = logs
        self.ledger = scratch / "ledger.db"
        self.run("init")
        self.token = self.run("token", "add", "n8n", "--role", "automation").strip()
        serve = [program, "serve", "--ledger", self.ledger, "--listen", ONCEBOOK.removeprefix("http://")]
        stack.enter_context(process(serve, logs / "oncebook.log"))
        wait_for("Oncebook", lambda: call("GET", ONCEBOOK + "/healthz")[0] == 200)

    def run(self, *arguments):
        return subprocess.check_output([self.program, *arguments, "--ledger", self.ledger], text=True)

    def item(self, flow, key):
        return json.loads(self.run("show", flow, key, "--json"))

    def states(self, flow):
        items = json.loads(self.run("list", f"flow:{flow}", "--json"))["items"]
        return {item["key"]: item["state"] for item in items}


class N8n:
    def __init__(self, stack, folder, scratch, logs):
        switched_off = (
            "DIAGNOSTICS_ENABLED VERSION_NOTIFICATIONS_ENABLED TEMPLATES_ENABLED DYNAMIC_BANNERS_ENABLED "
            "COMMUNITY_PACKAGES_ENABLED LICENSE_AUTO_RENEW_ENABLED SECURE_COOKIE"
        )
        environment = {
            "PATH": f"{os.path.dirname(shutil.which('node'))}:{os.defpath}",
            "HOME": str(scratch),
            "DB_TYPE": "postgresdb",
            "DB_POSTGRESDB_HOST": "127.0.0.1",
            "DB_POSTGRESDB_DATABASE": "postgres",
            "DB_POSTGRESDB_USER": "n8n",
            "DB_POSTGRESDB_CONNECTION_TIMEOUT": "120000",
            "N8N_LISTEN_ADDRESS": "127.0.0.1",
            "N8N_EDITOR_BASE_URL": N8N,
            "N8N_DISABLED_MODULES": "mcp-registry,instance-ai,chat-hub",
            **{f"N8N_{name}": "false" for name in switched_off.split()},
        }
        start = [folder / "n8n/node_modules/.bin/n8n", "start"]
        stack.enter_context(process(start, logs / "n8n.log", env=environment, cwd=scratch))
        wait_for("n8n", lambda: "Editor is now accessible" in (logs / "n8n.log").read_text(), 600)

        password = "A1" + secrets.token_hex(12)
        owner = {"email": "test@example.com", "firstName": "Test", "lastName": "Test", "password": password}
        self.headers = {"Cookie": call("POST", N8N + "/rest/owner/setup", owner)[2]["Set-Cookie"].split(";")[0]}
        key = {"label": "test", "scopes": self.ask("GET", "/rest/api-keys/scopes")["data"], "expiresAt": None}
        self.headers["X-N8N-API-KEY"] = self.ask("POST", "/rest/api-keys", key)["data"]["rawApiKey"]

    def ask(self, method, path, body=None):
        status, content, _ = call(method, N8N + path, body, self.headers)
        if status != 200:
            raise RuntimeError(f"n8n answered {method} {path} with {status}: {content}")
        return content

    def add_credential(self, token):
        header = {"name": "Authorization", "value": f"Bearer {token}"}
        credential = {"name": "Oncebook", "type": "httpHeaderAuth", "data": header}
        return self.ask("POST", "/api/v1/credentials", credential)["id"]

    @contextlib.contextmanager
    def published(self, workflow):
        workflow_id = self.ask("POST", "/api/v1/workflows", workflow)["id"]
        self.ask("POST", f"/api/v1/workflows/{workflow_id}/activate", {})
        published = Published(self, workflow_id, workflow)
        # n8n answers first, and adds or removes the webhook afterwards.
        try:
            wait_for("the webhook", lambda: not published.webhook or published.listens())
            yield published
        finally:
            self.ask("POST", f"/api/v1/workflows/{workflow_id}/deactivate", {})
            wait_for("the webhook to go", lambda: not published.webhook or not published.listens())


class Published:
    def __init__(self, n8n, workflow_id, workflow):
        self.n8n = n8n
        self.id = workflow_id
        paths = [node["parameters"]["path"] for node in workflow["nodes"] if node["name"] == "Webhook"]
        self.webhook = f"{N8N}/webhook/{paths[0]}" if paths else None

    def listens(self):
        """Asks with the wrong method, which starts no run."""
        return "Did you mean" in str(call("GET", self.webhook)[1])

    def deliver(self, *items):
        """Returns once the run has ended: 200 if it succeeded, 500 if it failed."""
        return call("POST", self.webhook, {"items": items})[0]

    def latest_run(self, status):
        path = f"/api/v1/executions?workflowId={self.id}&status={status}&limit=1&includeData=true"
        return wait_for(f"a run with the status {status}", lambda: self.n8n.ask("GET", path)["data"])[0]

    def retry(self, run):
        """Does what the editor's Retry button does, and returns the new run's status."""
        return self.n8n.ask("POST", f"/api/v1/executions/{run['id']}/retry", {})["status"]
