%pair = type { i8, i1 }
%0 = type { i8 }

define void @f() {
  %a = freeze %pair poison                        ; [#uses=0 type=%pair = type { i8, i1 }]
  %b = freeze %0 poison                           ; [#uses=0 type=%"type 0x1000" = type { i8 }]
  ret void
}
