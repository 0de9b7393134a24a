; RUN: llc < %s | FileCheck %s --check-prefix=ASM
; ASM: # f(float*, double*)
; CHECK: jmpq *%rax
; CHECK: callq {{.*}}*%rcx
; CHECK: mov eax, [rdi + [[INDEX]]*4]
; CHECK: crnot [[REG:.*]]*cr5+lt, eq
; CHECK: r1 = *(u32 *)(r1 + 0)
; CHECK: --> (4 * %n)
; CHECK: ParmVarDecl 'float *'
; CHECK: MayAlias: i32* %a, i8* %b
; CHECK: !{!"float*"}
; int f(float* p) { return *p; }
; CHECK: da analyze - flow [* 0|<]!
