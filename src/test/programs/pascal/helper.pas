unit Helper;

interface

function Total: int64;

implementation

function Total: int64;
var number: int64;
begin
  Total := 0;
  while not seekeof do begin read(number); Total := Total + number end
end;

end.
