target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%moves = type { i8, i128 }
%grows = type { i128, i8 }
%stays = type { i64, i64, i128 }
%alone = type { i128 }
%outer = type { i8, %alone }
%bitfields = type { i64, i88, i192, i64 }
%packed = type <{ i8, i128 }>
%packed.grows = type <{ i8, i192 }>
%holder = type { %moves, [2 x %grows] }
%opaque = type opaque

@literal = global { i32, [2 x i128] } { i32 1, [2 x i128] [i128 -2, i128 18446744073709551616] }
@named = global %bitfields { i64 1, i88 -1, i192 0, i64 2 }, align 8
@nested = global %outer { i8 1, %alone { i128 undef } }
@scalar = global i128 1, section "records", !kind !0
@elsewhere = external global %stays
@unsized = external global %opaque
@other.name = alias %moves, ptr @literal
@sum = global { i8, i88 } { i8 1, i88 add (i88 1, i88 2) }

declare { i128, i1 } @in_registers(i128)

define ptr @step(ptr %p, i64 %n) {
  %slots = alloca i192, i32 4
  %one = alloca i128
  %next = getelementptr i192, ptr %p, i64 %n
  %same = getelementptr [4 x i128], ptr %p, i64 1, i64 %n
  %field = getelementptr { i8, i128 }, ptr %p, i64 0, i32 1
  %v = load volatile i192, ptr %next, !kind !0
  store i192 %v, ptr %slots, align 4
  ret ptr %field
}

!0 = !{}
