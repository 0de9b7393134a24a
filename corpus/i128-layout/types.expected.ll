target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%moves = type { i8, [2 x i64] }
%grows = type { [2 x i64], i8 }
%stays = type { i64, i64, i128 }
%alone = type { i128 }
%outer = type { i8, { [2 x i64] } }
%bitfields = type { i64, [2 x i64], [3 x i64], i64 }
%packed = type <{ i8, i128 }>
%packed.grows = type <{ i8, [3 x i64] }>
%holder = type { %moves, [2 x %grows] }
%opaque = type opaque

@literal = global { i32, [2 x [2 x i64]] } { i32 1, [2 x [2 x i64]] [[2 x i64] [i64 -2, i64 -1], [2 x i64] [i64 0, i64 1]] }
@named = global %bitfields { i64 1, [2 x i64] [i64 -1, i64 16777215], [3 x i64] zeroinitializer, i64 2 }, align 8
@nested = global %outer { i8 1, { [2 x i64] } { [2 x i64] undef } }
@scalar = global i128 1, section "records", align 8, !kind !0
@elsewhere = external global %stays, align 8
@unsized = external global %opaque
@other.name = alias %moves, ptr @literal
@sum = global { i8, [2 x i64] } { i8 1, [2 x i64] [i64 3, i64 0] }

declare { i128, i1 } @in_registers(i128)

define ptr @step(ptr %p, i64 %n) {
  %slots = alloca [3 x i64], i32 4
  %one = alloca i128, align 8
  %next = getelementptr [3 x i64], ptr %p, i64 %n
  %same = getelementptr [4 x i128], ptr %p, i64 1, i64 %n
  %field = getelementptr { i8, [2 x i64] }, ptr %p, i64 0, i32 1
  %v = load volatile i192, ptr %next, align 8, !kind !0
  store i192 %v, ptr %slots, align 4
  ret ptr %field
}

!0 = !{}
