"""The recipes in packaging/n8n, on a real n8n. `run` starts the servers and sets the four names below."""

import json
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from stage import N8N, NOBODY_LISTENS, ONCEBOOK, SUPPLIER, wait_for

n8n = oncebook = supplier = credential = None

RECIPES = Path(__file__).resolve().parents[2] / "packaging/n8n"
DRILL = "http://127.0.0.1:7412"
DRILL_FAILED = 19


def node(workflow, name):
    return next(each for each in workflow["nodes"] if each["name"] == name)


def recipe(name, **settings):
    """A shipped recipe, with what a user sets: the fields of its Settings node, and the credential."""
    workflow = json.loads((RECIPES / f"{name}.json").read_text(encoding="utf-8"))
    settings.setdefault("address", ONCEBOOK)
    for field in node(workflow, "Settings")["parameters"]["assignments"]["assignments"]:
        field["value"] = settings.pop(field["name"], field["value"])
    assert not settings, f"{name} has no setting {settings}"
    for each in workflow["nodes"]:
        if "credentials" in each:
            each["credentials"]["httpHeaderAuth"]["id"] = credential
    return workflow


def without_oncebook(url, remove_duplicates):
    """Posts each item straight to the URL, perhaps behind n8n's own guard."""
    send = recipe("send")
    nodes = [node(send, "Webhook"), node(send, "Split items")]

    def add(name, kind, version, **parameters):
        shape = {"type": f"n8n-nodes-base.{kind}", "typeVersion": version, "position": [208 * len(nodes), 96]}
        nodes.append({"name": name, **shape, "parameters": parameters})

    if remove_duplicates:
        operation = "removeItemsSeenInPreviousExecutions"
        add("Remove Duplicates", "removeDuplicates", 2, operation=operation, dedupeValue="={{ $json.key }}")
    body = "={{ JSON.stringify($json) }}"
    add("Effect", "httpRequest", 4.2, method="POST", url=url, sendBody=True, specifyBody="json", jsonBody=body)
    links = {a["name"]: {"main": [[{"node": b["name"], "type": "main", "index": 0}]]} for a, b in zip(nodes, nodes[1:])}
    return {**send, "name": "Without Oncebook", "nodes": nodes, "connections": links}


def order(key, **fields):
    return {"key": key, "ref": str(key), **fields}


def deliver_in_parallel(workflow):
    """Delivers each of 20 keys 8 times at once, and returns the webhook's statuses."""
    with ThreadPoolExecutor(8) as pool:
        return {status for n in range(20) for status in pool.map(workflow.deliver, [order(f"SO-{n}")] * 8)}


def lose_reply_and_retry_twice(workflow):
    workflow.deliver(order("SO-1", reply="lost"))
    run = workflow.latest_run("error")
    return [workflow.retry(run), workflow.retry(run)]


class Check(unittest.TestCase):
    def setUp(self):
        supplier.orders.clear()
        supplier.release.clear()
        self.flow = self.id().removeprefix("checks.").replace(".test", "").replace("_", "-").lower()

    def print_effects(self):
        print(f"effects: {len(supplier.orders)} ... ", end="", flush=True)

    def assert_states(self, states):
        self.assertEqual(oncebook.states(self.flow), states)


class EitherRecipe:
    def test_20_keys_delivered_8_times_in_parallel(self):
        statuses = deliver_in_parallel(self.publish())
        self.print_effects()
        self.assertEqual(supplier.refs(), sorted(f"SO-{n}" for n in range(20)))
        self.assertEqual(statuses, {200})
        self.assert_states({f"SO-{n}": "done" for n in range(20)})

    def test_lost_reply_and_two_retries(self):
        workflow = self.publish()
        self.assertEqual(lose_reply_and_retry_twice(workflow), ["error", "error"])
        workflow.deliver(order("SO-1", reply="lost"))
        self.print_effects()
        self.assertEqual(supplier.refs(), ["SO-1"])
        self.assert_states({"SO-1": "needs_review"})

    def test_repeat_in_flight_ends_quietly(self):
        workflow = self.publish()
        with ThreadPoolExecutor(1) as pool:
            first = pool.submit(workflow.deliver, order("SO-1", reply="slow"))
            wait_for("the order", supplier.refs)
            second = workflow.deliver(order("SO-1", reply="slow"))
            supplier.release.set()
        self.assertEqual((first.result(), second, supplier.refs()), (200, 200, ["SO-1"]))

    def test_same_key_twice_in_one_input(self):
        self.assertEqual(self.publish().deliver(order("SO-1"), order("SO-1"), order("SO-2")), 200)
        self.assertEqual(supplier.refs(), ["SO-1", "SO-2"])

    def test_keys_arrive_unchanged(self):
        keys = ["12345678901234567890", "12345678901234567891", "주문-1", "Заказ №1", 'a "b" 100%+c', "007", 0, 42]
        self.assertEqual(self.publish().deliver(*map(order, keys)), 200)
        self.assertEqual(supplier.refs(), sorted(map(str, keys)))
        self.assert_states({str(key): "done" for key in keys})

    def test_missing_or_rounded_key_fails_alone(self):
        workflow = self.publish()
        unusable = [{"ref": "no key"}, order(None), order(""), order({"id": 1}), order(12345678901234567890)]
        self.assertEqual(workflow.deliver(*unusable, order("SO-1")), 500)
        self.assertEqual(supplier.refs(), ["SO-1"])
        self.assert_states({"SO-1": "done"})
        error = workflow.latest_run("error")["data"]["resultData"]["error"]
        self.assertIn("key", f"{error['message']} {error.get('description')}")

    def test_unknown_flow_fails(self):
        workflow = self.publish(flow="mistyped")
        self.assertEqual((workflow.deliver(order("SO-1")), supplier.refs()), (500, []))

    def test_only_listed_statuses_are_not_done(self):
        replies = {"a": 201, "b": 202, "c": 400, "d": 409, "e": 500, "f": "lost"}
        self.assertEqual(self.publish().deliver(*(order(key, reply=reply) for key, reply in replies.items())), 500)
        self.assertEqual(supplier.refs(), list(replies))
        self.assert_states({"a": "done", "b": "processing", "c": "failed"} | dict.fromkeys("def", "needs_review"))

    def test_never_connected_is_not_done(self):
        self.assertEqual(self.publish(NOBODY_LISTENS).deliver(order("SO-1")), 500)
        self.assert_states({"SO-1": "failed"})


class Send(EitherRecipe, Check):
    def publish(self, url=SUPPLIER, flow=None):
        oncebook.run("flow", "add", self.flow, "target.mode=direct", f"target.url={url}", "target.not_done_on=400")
        return self.enterContext(n8n.published(recipe("send", flow=flow or self.flow)))

    def test_retry_asks_oncebook_again(self):
        workflow = self.publish()
        oncebook.run("flow", "pause", self.flow)
        self.assertEqual((workflow.deliver(order("SO-1")), supplier.refs()), (500, []))
        oncebook.run("flow", "resume", self.flow)
        self.assertEqual(workflow.retry(workflow.latest_run("error")), "success")
        self.assertEqual(wait_for("the order", supplier.refs), ["SO-1"])


class ClaimAndReport(EitherRecipe, Check):
    def workflow(self, url=SUPPLIER, flow=None):
        oncebook.run("flow", "add", self.flow)
        workflow = recipe("claim-and-report", flow=flow or self.flow, not_done_on="[400]")
        node(workflow, "Effect")["parameters"]["url"] = url
        return workflow

    def publish(self, url=SUPPLIER, flow=None):
        return self.enterContext(n8n.published(self.workflow(url, flow)))

    def test_external_id_is_reported(self):
        self.publish().deliver(order("SO-1"), order("SO-1"), order("SO-2"))
        self.assertEqual(oncebook.item(self.flow, "SO-2")["external_id"], "PO-SO-2")

    def test_garbled_reply_frees_nothing(self):
        self.publish().deliver(order("a", reply="garbled"), order("b", reply="lost"))
        states = oncebook.states(self.flow)
        self.assertIn(states["a"], ("done", "needs_review"))
        self.assertEqual(states["b"], "needs_review")

    def test_error_workflow_marks_an_open_attempt(self):
        on_error = self.enterContext(n8n.published(recipe("error-workflow")))
        broken = self.workflow()
        broken["settings"]["errorWorkflow"] = on_error.id
        del node(broken, "Effect")["onError"]  # so that the run dies between its claim and its report
        workflow = self.enterContext(n8n.published(broken))
        workflow.deliver(order("SO-1", reply="lost"))
        run = workflow.latest_run("error")
        on_error.latest_run("success")
        item = oncebook.item(self.flow, "SO-1")
        self.assertEqual(item["state"], "needs_review")
        message = run["data"]["resultData"]["error"]["message"]
        for fact in message, "Effect", f"{N8N}/workflow/{workflow.id}/executions/{run['id']}":
            self.assertIn(fact, json.dumps(item, ensure_ascii=False))


class RemoveDuplicates(Check):
    """n8n's own node, for comparison. The counts are printed; the first depends on timing."""

    def publish(self):
        return self.enterContext(n8n.published(without_oncebook(SUPPLIER, remove_duplicates=True)))

    def test_20_keys_delivered_8_times_in_parallel(self):
        deliver_in_parallel(self.publish())
        self.print_effects()
        self.assertEqual(len(set(supplier.refs())), 20)

    def test_lost_reply_and_two_retries(self):
        lose_reply_and_retry_twice(self.publish())
        self.print_effects()
        self.assertEqual(set(supplier.refs()), {"SO-1"})


class Drill(Check):
    def drill(self, workflow):
        webhook = self.enterContext(n8n.published(workflow)).webhook
        command = [oncebook.program, "drill", "--webhook", webhook, "--listen", DRILL.removeprefix("http://")]
        command += ["--language", "en", "--report", oncebook.logs / f"{self.flow}.html"]
        result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=600)
        print(f"\n{result.stdout}", flush=True)
        return result.returncode

    def test_send_passes(self):
        self.assertEqual(self.drill(recipe("send", address=DRILL, flow="drill")), 0)

    def test_unguarded_workflow_fails(self):
        self.assertEqual(self.drill(without_oncebook(DRILL + "/effect", remove_duplicates=False)), DRILL_FAILED)
