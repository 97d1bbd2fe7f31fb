program Tasks;

uses Helper;

var
  task, line: ansistring;
  n, i: longint;
  device: text;
  blocks: array of array of byte;
  all: array of int64;

function Depth(n: longint): longint;
begin
  if n = 0 then Depth := 0 else Depth := (Depth(n - 1) * 31 + n) mod 1000003
end;

begin
  readln(task);
  if task = 'sum' then begin writeln(Total); halt end;
  readln(line);
  val(line, n, i);
  case task of
    'text': writeln('«', line, '»');
    'device': begin
      assign(device, '/dev/stdin'); reset(device); readln(device); readln(device, line); writeln(line)
    end;
    'deep': writeln(Depth(n));
    'hold': begin
      setlength(blocks, n);
      for i := 0 to n + 4000 do begin blocks[i mod n] := nil; setlength(blocks[i mod n], 65536) end;
      writeln(length(blocks))
    end;
    'huge': begin setlength(all, n); writeln(length(all)) end;
    'divide': writeln(100 div n);
    'spin': while true do;
    'flood': while true do writeln(line)
  end
end.
