; [#uses=1]
; Function Attrs: nounwind
declare void @twice()

; [#uses=1]
; Function Attrs: nounwind
declare void @twice()
