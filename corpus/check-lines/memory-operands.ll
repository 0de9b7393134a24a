; RUN: llc -disable-fp-elim -stop-after=finalize-isel %s -o - | FileCheck %s
; CHECK: :: (load 4 from %ir.p), (volatile store 8)
