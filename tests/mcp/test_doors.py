"""The official MCP client against both transports, and `moot tool`."""

import json
import logging
import os
import socket
import subprocess
import sys
import threading
from contextlib import asynccontextmanager, contextmanager

import httpx
import jsonschema
import pytest
import uvicorn
from fastapi import FastAPI
from mcp import Client, StdioServerParameters
from pydantic import BaseModel

from tests.library.support import LIFTS, Desk, moot
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.mcp_server import McpEndpoint, build_server
from tools_gateway.registry import EVERYONE, Exposure, Registry, Tool

ACCEPT = {"Accept": "application/json, text/event-stream"}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("mcp"))
    desk.add(LIFTS)
    return desk


@contextmanager
def over_http(gateway):
    endpoint = McpEndpoint(gateway)

    @asynccontextmanager
    async def lifespan(app):
        async with endpoint.running():
            yield

    app = FastAPI(lifespan=lifespan)
    app.router.routes.append(endpoint.route)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(params=["stdio", "http"])
def server(request, desk):
    if request.param == "stdio":
        environment = {**os.environ, "MOOT_HOME": str(desk.config.home)}
        yield StdioServerParameters(command=sys.executable, args=["-m", "moot", "mcp"], env=environment)
    else:
        with over_http(desk.gateway) as address:
            yield address


async def test_a_client_lists_and_calls_the_public_tools_and_no_others(server, desk):
    public = {tool.name for tool in desk.gateway.bind(Caller(Exposure.PUBLIC, "test")).tools()}
    async with Client(server) as client:
        assert {tool.name for tool in (await client.list_tools()).tools} == public >= {"query_statutes"}
        found = await client.call_tool("query_statutes", {"legal_issue": "保养电梯"})
        assert (found.is_error, found.structured_content["results"][0]["article"]) == (False, "第二条")
        assert json.loads(found.content[0].text) == found.structured_content
        wrong = await client.call_tool("query_statutes", {"top_k": 3})
        assert (wrong.is_error, "legal_issue" in wrong.content[0].text) == (True, True)
        for hidden in ("list_collections", "read_case_file", "never_existed"):
            refusal = await client.call_tool(hidden, {"paths": ["."]})
            assert (hidden in public, refusal.is_error) == (False, True)
            assert refusal.content[0].text.startswith(f"There is no tool named '{hidden}'.")


async def test_the_listing_is_small_and_its_schemas_are_sound(desk):
    async with Client(build_server(desk.gateway)) as client:
        listing = await client.list_tools()
    assert len(listing.model_dump_json(by_alias=True, exclude_none=True).encode()) < 14_500
    for tool in listing.tools:
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        assert "$ref" not in json.dumps(tool.input_schema)


def test_standard_output_carries_nothing_but_the_protocol(desk):
    opening = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "0"}}
    messages = [
        {"id": 1, "method": "initialize", "params": opening},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "query_statutes", "arguments": {"legal_issue": "电梯"}}},
    ]
    environment = {**os.environ, "MOOT_HOME": str(desk.config.home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "moot", "mcp"], env=environment, **pipes) as process:
        process.stdin.write(
            b"".join(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n" for message in messages)
        )
        process.stdin.flush()
        replies = [json.loads(process.stdout.readline()) for _ in range(2)]
        rest, _ = process.communicate()
    assert ([reply["id"] for reply in replies], rest, process.returncode) == ([1, 2], b"", 0)


class Echo(BaseModel):
    keys: dict[str, str] = {}
    fail: bool = False


async def echo(asked, handle):
    return Echo(keys=dict(handle.caller.keys), fail=asked.fail)


@pytest.fixture(scope="module")
def post():
    tool = Tool("echo", "Echoes.", Echo, Echo, EVERYONE, echo, failed=lambda reply: reply.fail)
    with over_http(Gateway(Registry([tool]), lambda entry: None)) as address:

        def post(query="", headers=None, **arguments):
            call = {
                "jsonrpc": "2.0",
                "id": 1,
                "method": "tools/call",
                "params": {"name": "echo", "arguments": arguments},
            }
            return httpx.post(address + query, json=call, headers=ACCEPT | (headers or {}), timeout=30, trust_env=False)

        yield post


def test_a_key_comes_in_a_header_and_stays_within_its_request(post):
    reply = post(headers={"X-Congress-Api-Key": "mine"})
    assert reply.json()["result"]["structuredContent"]["keys"] == {"CONGRESS_API_KEY": "mine"}
    assert post().json()["result"]["structuredContent"]["keys"] == {}


def test_a_key_in_the_address_is_refused_and_stays_out_of_the_log(post, caplog):
    with caplog.at_level(logging.INFO, "uvicorn.access"):
        reply = post("?govinfo_api_key=in-query")
    assert (reply.status_code, reply.json()["code"]) == (400, "key_in_query")
    logged = " ".join(record.getMessage() for record in caplog.records if record.name == "uvicorn.access")
    assert ("/mcp" in logged, "in-query" in logged) == (True, False)


def test_a_result_that_reports_a_failure_is_an_error_with_its_content(post):
    result = post(fail=True).json()["result"]
    assert (result["isError"], result["structuredContent"]["fail"]) == (True, True)


def test_another_site_s_page_is_refused(post):
    assert post(headers={"Origin": "https://elsewhere.example"}).status_code == 403


def test_moot_tool_answers_each_line_with_a_line_even_after_a_bad_one(desk):
    lines = '\ufeff{"legal_issue": "保养电梯"}\r\n\nnot json\n[1]\n{"legal_issue": "罚款", "top_k": 1}\n'
    run = moot(desk.config.home, "tool", "query_statutes", stdin=lines)
    first, broken, listed, last = map(json.loads, run.stdout.splitlines())
    assert (first["results"][0]["article"], last["results"][0]["article"], run.returncode) == ("第二条", "第三条", 2)
    assert (broken["error"][:6], listed["error"][:6]) == ("Line 3", "Line 4")


def test_moot_tool_cannot_reach_an_internal_tool(desk):
    run = moot(desk.config.home, "tool", "list_collections", stdin="{}\n")
    assert (run.returncode, run.stdout) == (2, "")
