"""Tests a model by having it play one short turn, with a look-up, in a case that is nobody's."""

from moot.models.chat import ChatModel
from moot.models.contract import UnreachableError, UnusableReplyError
from moot.models.conversation import Conversation
from moot.models.model import Reply
from moot.models.toolbox import PAPERS, definition
from moot_base.messages import Message, joined, message
from tools_gateway.gateway import Caller, Gateway
from tools_gateway.papers import Paper, Papers
from tools_gateway.registry import Exposure

ROLE = 'You are counsel in a practice hearing. Reply with one JSON object and nothing else: {"speech": "what you say"}'
QUESTION = "Read the paper `receipt` in your file, and tell the court in one sentence who signed it."
SIGNER = "Okafor"
RECEIPT = Paper(id="receipt", kind="exhibit", title="Receipt", text=f"Received, one bicycle. Signed, Ada {SIGNER}.")


async def try_turn(model: ChatModel, name: str, gateway: Gateway) -> Message:
    """What the model can do. If it cannot take a turn, this raises what a hearing would meet."""
    handle = gateway.bind(Caller(Exposure.COURT, "settings", Papers(file=(RECEIPT,))))
    tools = [definition(tool) for tool in handle.tools(unadvertised=True) if tool.name in PAPERS]
    talk = Conversation(model, handle, lambda _: None, "trial", waits=())
    messages = [{"role": "system", "content": ROLE}, {"role": "user", "content": QUESTION}]
    try:
        reply = await talk.ask(messages, Reply, tools)
    except UnreachableError:
        raise
    except UnusableReplyError:
        reply = await talk.ask(messages, Reply, strict=True)
    if not reply.speech.strip():
        raise UnusableReplyError("reply-empty")
    answered = message("model-answered", model=name)
    return joined(answered, message("looked-up" if SIGNER in reply.speech else "looked-nothing-up"))
