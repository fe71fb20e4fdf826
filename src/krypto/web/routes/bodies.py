"""Reading a request's body, and writing a reply's."""

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from krypto.api.codec import Say, as_template, to_json
from krypto.api.wire import Download
from krypto.core.errors import RequestError
from krypto.locales import ENGLISH, language_named, nearest_tag

_NO_LANGUAGE = "zxx"  # the standard tag for that, with which our pages ask for templates


async def body_of(request: Request) -> bytes:
    """The request's body. Refuses any type but JSON, since another site's form could send it."""
    kind = request.headers.get("content-type", "").partition(";")[0]
    if not kind.strip().lower().endswith("json"):
        raise RequestError("Send the request as JSON, with the content type application/json.")
    try:
        return await request.body()
    except ClientDisconnect:
        raise RequestError("The request was cut short.") from None


def reply(request: Request, result: object, status: int = 200) -> Response:
    """The result as a file, or as JSON whose messages are in the language that was asked for."""
    if not isinstance(result, Download):
        content = to_json(result, say=_saying(request.headers.get("accept-language", "")))
        return Response(content, status, {"Vary": "Accept-Language"}, "application/json")
    headers = {"Content-Disposition": f'attachment; filename="{result.name}"'}
    return Response(result.content, status, headers, result.media_type)


def _saying(accepted: str) -> Say | None:
    if accepted == _NO_LANGUAGE:
        return as_template
    tags = (nearest_tag(each.partition(";")[0]) for each in accepted.split(","))
    tag = next(filter(None, tags), ENGLISH)
    return None if tag == ENGLISH else language_named(tag).say
