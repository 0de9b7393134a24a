# RUN: julia %s | FileCheck %s
# CHECK: load {} addrspace(10)*, {} addrspace(10)** %p
f(x) = x # CHECK: store i64 1, i64* %q
