"""A stand-in for the model hub, and models small enough to fetch in a test."""

import gzip
import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

from moot.models.local.catalogue import LocalModel, PublishedFile
from moot.models.local.weights import Layout, Placement

VALUES = np.arange(4096, dtype="<f4")


class Hub(ThreadingHTTPServer):
    """Each request for weights takes the next step of `script`: a status, or a way to misbehave."""

    def __init__(self, graphs):
        super().__init__(("127.0.0.1", 0), Handler)
        self.graphs, self.files, self.script, self.requests = graphs, {}, [], []
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.open = threading.Event()
        self.open.set()

    def publish(self, name, task):
        header = json.dumps({name: {"dtype": "F32", "shape": [4096], "data_offsets": [0, VALUES.nbytes]}}).encode()
        contents = {
            "model.safetensors": len(header).to_bytes(8, "little") + header + VALUES.tobytes(),
            "tokenizer.json": json.dumps({"of": name}).encode(),
        }
        files = (PublishedFile(file, len(data), hashlib.sha256(data).hexdigest()) for file, data in contents.items())
        model = LocalModel(f"maker/{name}", "a" * 40, task, *files)
        self.files |= {self.path(model, file): contents[file.name] for file in model.files}
        layout = Layout.dump_json([Placement(tensor=name, form="float", offset=0)])
        (self.graphs / f"{name}.layout.json.gz").write_bytes(gzip.compress(layout))
        (self.graphs / f"{name}.onnx.gz").write_bytes(gzip.compress(b"graph"))
        return model

    def path(self, model, file):
        return f"/{model.repository}/resolve/{model.revision}/{file.name}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, data, step = self.server, self.server.files[self.path], None
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        hub.requests.append((self.path, start))
        if self.path.endswith(".safetensors"):
            hub.open.wait()
            step = hub.script.pop(0) if hub.script else None
        if isinstance(step, int):
            self.send_error(step)
            return
        start = 0 if step == "whole" else start
        data = {"wrong": data[::-1], "endless": data * 100}.get(step, data)[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write({"cut": data[:5000], "silent": b""}.get(step, data))

    def log_message(self, *_):
        pass
