; RUN: opt -S %s -o %t.out
; RUN: llc -mtriple=x86_64-linux %t.out -o %t.s
; RUN: FileCheck %s --input-file %t.out --check-prefix=IR
; RUN: cat %t.s | llvm-cxxfilt | FileCheck %s --check-prefix=ASM
; RUN: llvm-cxxfilt < %t.out | FileCheck %s --check-prefix=NAMES
; RUN: llc -mtriple=x86_64-linux -stop-after=finalize-isel %s -o - | FileCheck %s --check-prefix=MIR
; IR: store volatile float 0.000000e+00, ptr %p
; ASM: clear(float*):
; NAMES: define void @clear(float*)(ptr %p)
; MIR: define void @_Z5clearPf(ptr %p)
; MIR: class: gr64, preferred-register: '', flags: [ ] }
; MIR: volatile store
; MIR: :: (volatile store (s8) into @g
@g = dso_local global i32 0

define void @_Z5clearPf(ptr %p) {
  store volatile float 0.0, ptr %p
  store volatile i8 0, ptr @g
  ret void
}
