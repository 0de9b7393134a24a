# RUN: julia %s | FileCheck %s
# CHECK: load ptr addrspace(10), ptr %p
f(x) = x # CHECK: store i64 1, ptr %q
