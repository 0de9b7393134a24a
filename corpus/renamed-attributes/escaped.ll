declare void @f() "no-frame-pointer-el\69m"="tru\65"
