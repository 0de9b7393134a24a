#= "%v = load i8* %p" =#
lanes(x) = x'
function text(N, T)
    """
    %ptr = inttoptr i$(Sys.WORD_SIZE) %0 to ptr
    %"a\$b" = load <$N x $T>, ptr %ptr, align $(sizeof(T))
    $(extra(T))
    store $T %1, ptr $(name)
    ret void
    """
end
