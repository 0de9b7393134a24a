; RUN: llc -mtriple=x86_64 -stop-after register-coalescer -misched-prera-direction=topdown %s -o - | FileCheck %s
; RUN: llc -mtriple=x86_64 --stop-before=x86-fixup-leas %s -o - | FileCheck %s
; RUN: llc -mtriple=riscv64 -mattr=+v,+zvfh %s -o - 2>&1 | not grep recognized
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 -misched=gcn-iterative-ilp %s -o %t
; RUN: llc -march=bpfel -mcpu=v1 %s -o - | grep 'r0 = '
; RUN: llc -mtriple=x86_64 -filetype=obj %s -o - | llvm-objdump --no-print-imm-hex -d - | grep -F '$17,'
; RUN: not llc -mtriple=x86_64 -fast-isel -fast-isel-abort=2 %s -o %t
; RUN: opt -mtriple=armv7 -data-layout=e -S %s | FileCheck %s --check-prefix=LAYOUT
; CHECK: load i64, ptr %p
; LAYOUT: load i64, ptr %p, align 4
define i32 @f(ptr %p, i8 %n) {
  %v = load i64, ptr %p
  %w = trunc i64 %v to i32
  %x = xor i32 %w, 17
  ret i32 %x
}
