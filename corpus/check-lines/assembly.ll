; RUN: llc -mtriple=x86_64-linux -relocation-model=pic %s -o - | FileCheck %s --check-prefix=X86
; RUN: grep -v ^@other %s | llc -mtriple=nvptx64 | FileCheck %s --check-prefix=PTX
; RUN: opt -passes='print<scalar-evolution>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=SCEV
; X86: .p2align 4, 0x90
; X86: .set other, count
; PTX: ld.param.u64
; PTX: ld.f32 %f{{[0-9]+}},
; PTX: setp.ne.s32
; PTX: st.param.f32 [func_retval0+0],
; SCEV: Loop %loop: backedge-taken count is 7
; SCEV: Loop %loop: max backedge-taken count is 7
@other = alias float (float*), float (float*)* @count

define float @count(float* %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = load float, float* %p
  %w = fadd float %v, %v
  store float %w, float* %p
  call void asm sideeffect "", "r,~{memory}"(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret float %v
}
