#!/usr/bin/env python3
"""Writes the table of the intrinsics that each target release has, or upgrades as it parses.

    scripts/intrinsics.py LIBLLVM-15 ... LIBLLVM-23 [OLD...]

The first arguments are the paths of the shared library of each target release in turn. No library lists the lost
names that it upgrades, so each is asked about those of the earlier targets and of the table as it was. To ask about
more, give any files that have them with their `llvm.`, such as an old IntrinsicImpl.inc.
`rewrite/passes/src/intrinsics/table.rs` reads the table and says what its rows mean.
"""
import collections
import ctypes
import os
import pathlib
import pickle
import re
import signal
import sys

FIRST, LAST = 15, 23
TABLE = pathlib.Path(__file__).parent.parent / "rewrite/passes/src/intrinsics/table.txt"
# Whether the parser upgrades a name can depend on its signature, so each is tried with all of these.
TRIAL_SIGNATURES = [
    ("i32", "<4 x float>, <4 x float>, <4 x float>, i32"),
    ("<4 x float>", "<4 x float>, <4 x float>"),
    ("<4 x i32>", "<4 x i32>, <4 x i32>, <4 x i32>"),
    ("i16", "ptr addrspace(3), i16, i16"),
    ("i32", "i32"),
]
# Overloaded intrinsics whose names begin older ones that the parser upgrades, such as `mask.expand.load.b.512`.
SHADOWING = {"x86.avx512.mask.compress", "x86.avx512.mask.expand"}
FLOATS = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64", "x86_fp80": "f80", "fp128": "f128",
          "ppc_fp128": "ppcf128", "void": "isVoid", "metadata": "Metadata", "x86_mmx": "x86mmx", "ptr": "p0"}
P, U, N = ctypes.c_void_p, ctypes.c_uint, ctypes.c_size_t
API = {
    "ContextCreate": (P,), "IntTypeInContext": (P, P, U), "VectorType": (P, P, U), "DoubleTypeInContext": (P, P),
    "IntrinsicGetName": (ctypes.c_char_p, U, P), "IntrinsicIsOverloaded": (U, U),
    "LookupIntrinsicID": (U, ctypes.c_char_p, N), "IntrinsicGetType": (P, P, U, P, N),
    "GetReturnType": (P, P), "CountParamTypes": (U, P), "GetParamTypes": (None, P, P), "IsFunctionVarArg": (U, P),
    "PrintTypeToString": (ctypes.c_char_p, P), "GetTypeKind": (U, P), "CountStructElementTypes": (U, P),
    "StructGetTypeAtIndex": (P, P, U), "GetNamedFunction": (P, P, ctypes.c_char_p),
    "CreateMemoryBufferWithMemoryRangeCopy": (P, ctypes.c_char_p, N, ctypes.c_char_p),
    "ParseIRInContext": (U, P, P, P, P), "GlobalGetValueType": (P, P),
    "GetEnumAttributeKindForName": (U, ctypes.c_char_p, N),
}
STRUCT_KIND = 10
# The C interface gives attributes only to a declaration that fits. The first took a third argument in LLVM 21.
GET_ATTRIBUTES = "_ZN4llvm9Intrinsic13getAttributesERNS_11LLVMContextEj"
HAS_ATTRIBUTE = "_ZNK4llvm13AttributeList19hasAttributeAtIndexEjNS_9Attribute8AttrKindE"


def isolated(work):
    """The result of `work` in a process of its own, or None if it crashes."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(work(), pipe)
        except Exception as error:
            print(repr(error), file=sys.stderr)
        os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        result = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(result) if result else None


def suffix(spelling):
    if match := re.fullmatch(r"<(vscale x )?(\d+) x (.*)>", spelling):
        return f"{'nx' if match[1] else ''}v{match[2]}{suffix(match[3])}"
    if match := re.fullmatch(r"ptr addrspace\((\d+)\)", spelling):
        return f"p{match[1]}"
    return spelling if re.fullmatch(r"i\d+", spelling) else FLOATS.get(spelling, "?")


class Llvm:
    def __init__(self, path):
        library = ctypes.CDLL(path)
        for name, (result, *params) in API.items():
            function = getattr(library, f"LLVM{name}")
            function.restype, function.argtypes = result, params
            setattr(self, name, function)
        self.context = self.ContextCreate()
        self.get_attributes = getattr(library, GET_ATTRIBUTES, None) or library[f"{GET_ATTRIBUTES}PNS_12FunctionTypeE"]
        self.get_attributes.restype, self.get_attributes.argtypes = P, (P, U, P)
        self.has_attribute = library[HAS_ATTRIBUTE]
        self.has_attribute.restype, self.has_attribute.argtypes = ctypes.c_bool, (P, U, U)
        # The C interface does not tell how many intrinsics there are, but the library holds their names.
        with open(path, "rb") as file:
            last = max(map(self.lookup, names_in(file.read())))
        self.names = {self.IntrinsicGetName(id, ctypes.byref(N())).decode()[5:]: id for id in range(1, last + 1)}
        # Types that no intrinsic names, and from which each can derive the types that it wants.
        # The second set tells an overloaded type from the integers that are as wide.
        self.probes = [
            [self.VectorType(self.IntTypeInContext(self.context, 256 * slot), 840 * slot) for slot in range(1, 11)],
            [self.VectorType(self.DoubleTypeInContext(self.context), 840 * slot) for slot in range(101, 111)],
        ]

    def lookup(self, name):
        return self.LookupIntrinsicID(f"llvm.{name}".encode(), len(name) + 5)

    def spell(self, type):
        return self.PrintTypeToString(type).decode()

    def instance(self, id, probes):
        function = self.IntrinsicGetType(self.context, id, (P * 10)(*probes), 10)
        params = (P * self.CountParamTypes(function))()
        self.GetParamTypes(function, params)
        return self.GetReturnType(function), list(params), self.IsFunctionVarArg(function)

    def fields(self, type):
        if self.GetTypeKind(type) != STRUCT_KIND:
            return [type]
        return [self.StructGetTypeAtIndex(type, index) for index in range(self.CountStructElementTypes(type))]

    def shape(self, id):
        (result, params, is_variadic), (other_result, other_params, _) = (self.instance(id, it) for it in self.probes)
        slots = list(zip(*self.probes))

        def part(type, other):
            if type == other:
                return suffix(self.spell(type))
            return str(slots.index((type, other))) if (type, other) in slots else "?"

        results = ",".join(map(part, self.fields(result), self.fields(other_result)))
        function = self.IntrinsicGetType(self.context, id, (P * 10)(*self.probes[0]), 10)
        attributes = ctypes.byref(P(self.get_attributes(self.context, id, function)))
        immarg = self.GetEnumAttributeKindForName(b"immarg", 6)
        params = [part(*types) + "!" * self.has_attribute(attributes, index, immarg)
                  for index, types in enumerate(zip(params, other_params), 1)]
        return " ".join([results, *params, *["..."] * is_variadic])

    def fixed_signatures(self):
        instances = {name: self.instance(id, self.probes[0]) for name, id in self.names.items()
                     if not self.IntrinsicIsOverloaded(id)}
        signatures = {name: (self.spell(result), ", ".join(map(self.spell, params)))
                      for name, (result, params, _) in instances.items()}
        return {name: signature for name, signature in signatures.items() if "x86_mmx" not in str(signature)}

    def upgraded(self, signatures):
        """The names that the parser does away with when they are declared with these signatures."""
        def parse():
            text = "".join(f"declare {result} @llvm.{name}({params})\n" for name, (result, params) in signatures)
            text = text.encode()
            buffer, module = self.CreateMemoryBufferWithMemoryRangeCopy(text, len(text), b""), P()
            os.close(2)
            # The parser trusts an old name to have its old signature, and may crash or spin on another.
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
            if self.ParseIRInContext(self.ContextCreate(), buffer, ctypes.byref(module), ctypes.byref(P())):
                return None
            return {name for name, signature in signatures if not self.has(module, name, signature)}

        names = isolated(parse)
        if names is not None or len(signatures) == 1:
            return names or set()
        half = len(signatures) // 2
        return self.upgraded(signatures[:half]) | self.upgraded(signatures[half:])

    def has(self, module, name, signature):
        function = self.GetNamedFunction(module, f"llvm.{name}".encode())
        return function and self.spell(self.GlobalGetValueType(function)) == "{} ({})".format(*signature)

    def upgraded_somehow(self, names):
        return set().union(*(self.upgraded([(name, it) for name in sorted(names)]) for it in TRIAL_SIGNATURES))

    def upgraded_families(self, names):
        """The lost names that the parser upgrades. One that ends in `*` stands for all that begin so."""
        lost = {name for name in names if not self.lookup(name)}
        prefixes = {name[:end] for name in lost for end in range(name.find(".") + 2, len(name) + 1)}
        prefixes |= {f"{name}." for name in lost}
        trials = {f"{prefix}zz" for prefix in prefixes if not self.lookup(f"{prefix}zz")}
        found = self.upgraded_somehow(trials | lost)
        families = set()
        is_in_family = lambda name: any(name[:end] in families for end in range(len(name)))
        # A wrong signature for one name can make LLVM 19 lose others, so each is asked about again by itself.
        is_upgraded = lambda name: any(self.upgraded([(name, it)]) for it in TRIAL_SIGNATURES)
        for trial in sorted(found & trials, key=len):
            if not is_in_family(trial[:-2]) and is_upgraded(trial):
                families.add(trial[:-2])
        return {f"{prefix}*" for prefix in families} | {
            name for name in found & lost if not is_in_family(f"{name}z") and is_upgraded(name)}


def names_in(content):
    return {name.decode() for name in re.findall(rb"llvm\.([a-z][\w.]*\w)", content)}


def lost_names():
    """The lost names in the table, with one member for each family."""
    rows = [row.split() for row in TABLE.read_text().splitlines() if row.startswith("~")]
    return {name.replace("*", "z") for row in rows for name in row[2:]}


def survey(path, old_names, old_signatures):
    llvm = Llvm(path)
    signatures = llvm.fixed_signatures()
    changed = [(name, old) for name, old in old_signatures.items() if signatures.get(name, old) != old]
    fixed = llvm.upgraded_somehow(signatures) | llvm.upgraded(changed) | SHADOWING
    shapes = {name: "*" * (name in fixed) + llvm.shape(id) for name, id in llvm.names.items()}
    return shapes, llvm.upgraded_families(old_names), signatures


def main():
    libraries, others = sys.argv[1:LAST - FIRST + 2], sys.argv[LAST - FIRST + 2:]
    old_names, old_signatures = lost_names(), {}
    for path in others:
        with open(path, "rb") as file:
            old_names |= names_in(file.read())
    releases = collections.defaultdict(int)
    for bit, path in enumerate(libraries):
        # Two releases of LLVM cannot share a process.
        shapes, upgraded, signatures = isolated(lambda: survey(path, old_names, old_signatures))
        old_names |= set(shapes)
        old_signatures = signatures | old_signatures
        for entry in (*shapes.items(), *((name, None) for name in upgraded)):
            releases[entry] |= 1 << bit

    numbers = {shape: number for number, shape in enumerate(sorted({shape for _, shape in releases if shape}))}
    groups = collections.defaultdict(list)
    for (name, shape), bits in sorted(releases.items(), key=str):
        if shape:
            head, _, tail = name.rpartition(".")
            groups[f"{head or '-'} {bits:02x}"].append(f"{tail}:{numbers[shape]}")
        else:
            groups[f"~{name.partition('.')[0]} {bits:02x}"].append(name)
    rows = [f"#{number} {shape}" for shape, number in numbers.items()]
    rows += [" ".join([key, *members]) for key, members in groups.items()]
    TABLE.write_text("".join(f"{row}\n" for row in sorted(rows)))


if __name__ == "__main__":
    main()
