; [#uses=0]
; Function Attrs: nounwind
declare void @twice()

