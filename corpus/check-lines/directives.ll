; RUN: opt -S %s | FileCheck %s --check-prefixes=ALL,64bit -check-prefix lower
; ALL-LABEL: define i32* @f(
; ALL-SAME: i32* [[P:%.*]], i8 addrspace(1)* %q) {
; 64bit-NEXT: %[[#V:]] = load i32* [[P]], align 4
; lower-NOT: store i32 1, i32*
; ALL-COUNT-2: getelementptr inbounds [2 x i8*]* @table, i64 1,
; ALL-DAG{LITERAL}: @grid = global [1 x [1 x i8*]] [[1 x i8*] [i8* @x]]
; ELSEWHERE: ret i32* null
; FIXME: ALL: ret i8* undef
; FIXME: an i32* is lost here
; Note: i32* stays in prose.
; CHECK: Found an estimated cost of 1 for instruction: %v = load i32, i32* %p
; CHECK: Just Ref:  Ptr: i8* %a <-> call void @use(i8* %a)
