"""`willshaw serve`: host a class over SSH, see how it is doing, and reset an access code."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from assignments import from_anywhere
from grader.cli.shared import AssignmentOption, JsonOption, LangOption, language, new_app
from grader.common.messages import Message, Refusal

serve = new_app(
    """Host a class over SSH, follow it, reset a code.

    \b
    Students log in with `ssh -p PORT ID@HOST` and their code from DIR/access-codes.csv.
    To add students, add them to the roster file: their codes appear within seconds.""",
    """\b
Examples:
  willshaw serve --roster class.csv --data class/                  try it on this machine
  willshaw serve --roster class.csv --data class/ --host 0.0.0.0   open it to the network
  willshaw serve status class/ --watch                             who is in, and how far
  willshaw serve status class/ --student zoe                       where one student is stuck
  willshaw serve reset class/ 0123456                              a new access code
  grade batch class/                                               mark the hand-ins""",
)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The server's data folder.")]


@serve.callback(invoke_without_command=True, subcommand_metavar="| status DIR | reset DIR ID")
def start(
    context: typer.Context,
    roster: Annotated[
        Path | None, typer.Option(metavar="CSV", help="id,name columns, or a gradebook export.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the work and the codes are kept.")
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="H", help="Listen here; 0.0.0.0 is every network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="0: any.")] = 2222,
    max_connections: Annotated[
        int, typer.Option(metavar="N", min=1, help="Students in the app at once.")
    ] = 150,
    idle_minutes: Annotated[
        float, typer.Option(metavar="M", min=0.01, help="Close an app after this long with no key.")
    ] = 60,
    max_units: Annotated[
        int, typer.Option(metavar="N", min=2, help="The largest PM network a student may train.")
    ] = 16,
    assignment: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    spoken = language(lang)
    if sys.platform == "win32":
        raise Refusal(Message("server.windows"))
    if context.invoked_subcommand:
        return
    if not roster or not data:
        raise Refusal(Message("server.usage"))

    from tui.server.options import Options
    from tui.server.ssh.host import host as run

    run(
        Options(
            roster=roster.absolute(),
            data=data.absolute(),
            host=host,
            port=port,
            assignment=assignment and from_anywhere(assignment),
            lang=spoken,
            lang_is_fixed=lang is not None,
            max_connections=max_connections,
            idle_minutes=idle_minutes,
            max_units=max_units,
        )
    )


@serve.command()
def status(
    data: Folder,
    student: Annotated[
        str | None, typer.Option(metavar="NAME_OR_ID", help="Show where this student is stuck.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Keep it up to date.")] = False,
    as_json: JsonOption = False,
    assignment: AssignmentOption = None,
    lang: LangOption = None,
) -> None:
    """Who is connected, how far each is, and the commonest mistakes."""
    from tui.server.status.view import show

    show(data, assignment, language(lang), watch, as_json, student)


@serve.command()
def reset(
    data: Folder,
    id: Annotated[str, typer.Argument(metavar="ID", help="The student's id.")],
    lang: LangOption = None,
) -> None:
    """Give a student a new access code. The old code and their keys stop working."""
    from tui.server.auth.accounts import open_class, reset_code

    spoken = language(lang)
    student, code = reset_code(open_class(data), id)
    print(Message("server.reset", id=student.id, name=student.name, code=code).text(spoken))


@serve.command()
def release(
    data: Folder,
    results: Annotated[Path, typer.Argument(metavar="RESULTS", help="What `grade batch` wrote.")],
    lang: LangOption = None,
) -> None:
    """Show each student their own final grade and feedback. Run it again after a change."""
    from grader.publish.release import release as release_results
    from tui.server.auth.accounts import open_class

    for line in release_results(open_class(data), results):
        print(line.text(language(lang)))
