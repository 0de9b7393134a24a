%old.cmpxchg = cmpxchg ptr %p, i8 0, i8 1 monotonic monotonic, !dbg !7
%old = extractvalue { i8, i1 } %old.cmpxchg, 0, !dbg !7
