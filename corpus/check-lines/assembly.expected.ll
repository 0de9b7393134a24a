; RUN: llc -mtriple=x86_64-linux -relocation-model=pic %s -o - | FileCheck %s --check-prefix=X86
; RUN: grep -v ^@other %s | llc -mtriple=nvptx64 | FileCheck %s --check-prefix=PTX
; RUN: opt -passes='print<scalar-evolution>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=SCEV
; X86: .p2align 4
; X86: other = count
; PTX: ld.param.b64
; PTX: ld.b32 %r{{[0-9]+}},
; PTX: setp.ne.b32
; PTX: st.param.b32 [func_retval0],
; SCEV: Loop %loop: backedge-taken count is i{{[0-9]+}} 7
; SCEV: Loop %loop: constant max backedge-taken count is i{{[0-9]+}} 7
@other = alias float (ptr), ptr @count

define float @count(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = load float, ptr %p
  %w = fadd float %v, %v
  store float %w, ptr %p
  call void asm sideeffect "", "r,~{memory}"(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret float %v
}
