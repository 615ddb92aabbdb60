"""Has a function copy the structs that it is given, in place of its callers: by_value.py FILE.ll

A function that takes a Rect or a Paint gets a copy of it. For WebAssembly, clang makes that copy at every
call, and those copies would be a tenth of the program. This rewrites a file of LLVM's text, before it is
optimised, so that a caller passes the address of the original and the function copies it as it starts. C
cannot tell the difference, and where the function only reads the fields, the optimiser needs no copy at all.

It runs for every C file, so it imports nothing that takes time.
"""

import sys

# How LLVM marks an argument that the caller copies: "%struct.Rect* byval(%struct.Rect) align 4 %box".
BY_VALUE = " byval("
ONLY_READ = " nocapture readonly"
MEMCPY = "void @llvm.memcpy.p0i8.p0i8.i32("


def copy(struct: str, align: str, original: str, name: str) -> str:
    """Makes `name` a local variable that starts as a copy of `original`."""
    size = f"ptrtoint ({struct}* getelementptr ({struct}, {struct}* null, i32 1) to i32)"
    return (f"  {name} = alloca {struct}, align {align}\n"
            f"  {original}.to = bitcast {struct}* {name} to i8*\n"
            f"  {original}.from = bitcast {struct}* {original} to i8*\n"
            f"  call {MEMCPY}i8* align {align} {original}.to, i8* align {align} {original}.from, "
            f"i32 {size}, i1 false)\n")


def rewrite_definition(line: str) -> tuple[str, str]:
    """A function's first line without its marks, and the copies that the function must then make."""
    line, *parameters = line.split(BY_VALUE)
    copies = ""
    for number, parameter in enumerate(parameters):
        struct, rest = parameter.split(")", 1)
        _, align, name = rest.split()[:3]
        name, original = name.rstrip(",)"), f"%by-value.{number}"
        line += ONLY_READ + rest.replace(name, original, 1)
        copies += copy(struct, align, original, name)
    return line, copies


def rewrite_use(line: str) -> str:
    """A call or a declaration without its marks."""
    line, *arguments = line.split(BY_VALUE)
    for argument in arguments:
        _, rest = argument.split(")", 1)
        line += ONLY_READ + rest
    return line


def rewrite(text: str) -> str:
    rewritten = []
    lines = iter(text.splitlines(keepends=True))
    for line in lines:
        if BY_VALUE not in line or line.startswith(("@", "!")):  # data, which may hold any text
            rewritten.append(line)
        elif line.startswith("define "):
            first_line, copies = rewrite_definition(line)
            first_label = next(lines)
            rewritten += [first_line, first_label, copies]
        else:
            rewritten.append(rewrite_use(line))
    if "\ndeclare " + MEMCPY not in text:
        rewritten.append(f"declare {MEMCPY}i8*, i8*, i32, i1)\n")
    return "".join(rewritten)


def main(path: str) -> None:
    with open(path, "r+", encoding="utf-8") as file:
        text = rewrite(file.read())
        file.seek(0)
        file.write(text)
        file.truncate()


if __name__ == "__main__":
    main(*sys.argv[1:])
