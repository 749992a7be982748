"""The playground's files and routes. They serve the page alone, and are no public interface."""

import os
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException

from forsooth.service.playground import inspecting, mending, playing

_PAGE = Path(__file__).with_name("page")

router = APIRouter(include_in_schema=False)
for part in (playing, inspecting, mending):
    router.include_router(part.router)


@router.get("/")
@router.get("/page/{name}")
async def page(request: Request) -> FileResponse:
    name = request.path_params.get("name", "index.html")
    if name not in os.listdir(_PAGE):
        raise HTTPException(404)
    return FileResponse(_PAGE / name)
