declare void @f() sanitize_address "frame-pointer"="all" "implicit-section-name"=".text.hot"
