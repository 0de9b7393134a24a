; RUN: llc -mtriple=x86_64-linux -stack-size-section %s -o - | FileCheck %s --check-prefix=ELF
; RUN: llc -mtriple=amdgcn -mcpu=gfx900 %s -o - | FileCheck %s --check-prefix=GCN
; RUN: echo "define void @f() { ret void }" | llc -mtriple=powerpc-ibm-aix | FileCheck %s --check-prefix=AIX
; RUN: echo "define amdgpu_cs void @shade() { ret void }" | llc -mtriple=amdgcn--amdpal -mcpu=gfx900 | FileCheck %s --check-prefix=PAL
; ELF: .section .stack_sizes,"Go",@progbits,f,comdat,.text.f
; ELF: .section	.data.g,"aGw",@progbits,f,comdat
; GCN: ; NumSgprs: {{[0-9]+}}
; AIX: .csect .text[PR],2
; AIX: -IsGlobaLinkage
; PAL: .cs:
; PAL: .entry_point: shade
; PAL: 0x2e12 (COMPUTE_PGM_RSRC1):
$f = comdat any
@g = addrspace(1) global i8 1, comdat($f)

define void @f() comdat {
  ret void
}
