"""The types that the page's script is checked against are those that the table sends."""

import re
from importlib import resources

import pytest
from msgspec import inspect

from game.remote import protocol

SOURCE = re.sub(r"\n \* +", " ", (resources.files("assets") / "phone/protocol.js").read_text(encoding="utf-8"))
DECLARED = {name: fields for fields, name in re.findall(r"@typedef \{\{(.*)\}\} (\w+)", SOURCE)}
PLAIN = {inspect.StrType: "string", inspect.IntType: "number", inspect.FloatType: "number"}
PLAIN |= {inspect.BoolType: "boolean", inspect.NoneType: "null"}


def in_script(kind):
    match kind:
        case inspect.StructType():
            return kind.cls.__name__
        case inspect.LiteralType():
            return " | ".join(f'"{value}"' for value in sorted(kind.values))
        case inspect.UnionType():
            return " | ".join(map(in_script, kind.types))
        case inspect.VarTupleType():
            return f"{in_script(kind.item_type)}[]"
        case inspect.TupleType():
            return f"[{', '.join(map(in_script, kind.item_types))}]"
    return PLAIN[type(kind)]


@pytest.mark.parametrize("name", DECLARED)
def test_each_field_that_the_page_reads_is_sent_with_that_type(name):
    struct = inspect.type_info(getattr(protocol, name))
    mark = "?" if struct.cls.__struct_config__.omit_defaults else ""
    sent = {f"{it.name}{'' if it.required else mark}: {in_script(it.type)}" for it in struct.fields}
    assert set(re.split(r", (?=\w+\??:)", DECLARED[name])) <= sent | {f'type: "{struct.tag}"'}


def test_the_page_knows_every_message_that_the_table_sends():
    from_table = set(protocol.Message.__subclasses__()) - set(protocol.FromPhone.__args__)
    assert {each.__name__ for each in from_table} == set(re.search(r"\{(.*)\} FromTable", SOURCE)[1].split(" | "))
