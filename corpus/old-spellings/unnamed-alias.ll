@g = global i32 0
alias i32* @g
