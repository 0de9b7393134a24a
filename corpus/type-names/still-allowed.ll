%byte = type i8
%row = type [4 x %byte]
%hidden = type opaque
@g = external global %row
