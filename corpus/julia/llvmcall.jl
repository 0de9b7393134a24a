#= "%v = load i8* %p" =#
lanes(x) = x'
function text(N, T)
    """
    %ptr = inttoptr i$(Sys.WORD_SIZE) %0 to <$N x $(T <: Integer ? "i32" : "float")>*
    %"a\$b" = load <$N x $T>* %ptr, align $(sizeof(T))
    $(extra(T))
    store $T %1, $T*$(name)
    ret void
    """
end
