; RUN: opt -S %s | FileCheck %s --check-prefixes=ALL,64bit -check-prefix lower
; ALL-LABEL: define ptr @f(
; ALL-SAME: ptr [[P:%.*]], ptr addrspace(1) %q) {
; 64bit-NEXT: %[[#V:]] = load i32, ptr [[P]], align 4
; lower-NOT: store i32 1, ptr
; ALL-COUNT-2: getelementptr inbounds [2 x ptr], ptr @table, i64 1,
; ALL-DAG{LITERAL}: @grid = global [1 x [1 x ptr]] [[1 x ptr] [ptr @x]]
; ELSEWHERE: ret ptr null
; FIXME: ALL: ret ptr undef
; FIXME: an i32* is lost here
; Note: i32* stays in prose.
; CHECK: Found an estimated cost of 1 for instruction: %v = load i32, ptr %p
; CHECK: Just Ref:  Ptr: i8* %a <-> call void @use(ptr %a)
