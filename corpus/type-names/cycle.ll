%a = type [2 x %b]
%b = type [2 x %a]
