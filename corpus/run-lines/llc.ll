; RUN: llc -mtriple=x86_64 -stop-after simple-register-coalescing -misched-topdown %s -o - | FileCheck %s
; RUN: llc -mtriple=x86_64 --stop-before=x86-fixup-LEAs --try-experimental-debuginfo-iterators %s -o - | FileCheck %s
; RUN: llc -mtriple=riscv64 -mattr=+v,+experimental-zvfh %s -o - 2>&1 | not grep recognized
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -misched=gcn-ilp %s -o %t
; RUN: llc -march=bpfel %s -o - | grep 'r0 = '
; RUN: llc -mtriple=x86_64 -filetype=obj %s -o - | llvm-objdump -d - | grep -F '$17,'
; RUN: not --crash llc -mtriple=x86_64 -fast-isel -fast-isel-abort=2 %s -o %t
; RUN: opt -mtriple=armv7 -S %s | FileCheck %s --check-prefix=LAYOUT
; CHECK: load i64, i64* %p
; LAYOUT: load i64, i64* %p, align 4
define i32 @f(i64* %p, i8 %n) {
  %v = load i64, i64* %p
  %w = trunc i64 %v to i32
  %x = xor i32 %w, 17
  ret i32 %x
}
