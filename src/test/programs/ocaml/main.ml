let rec depth n = if n = 0 then 0 else ((depth (n - 1) * 31) + n) mod 1000003

let () =
  let task = read_line () in
  let line = read_line () in
  let n = Option.value (int_of_string_opt line) ~default:0 in
  match task with
  | "sum" -> print_int (Totals.total (Str.split (Str.regexp " ") line))
  | "text" -> print_string ("«" ^ line ^ "»")
  | "device" -> Scanf.bscanf (Scanf.Scanning.open_in "/dev/stdin") "%_s %s" print_string
  | "deep" -> print_int (depth n)
  | "hold" ->
      let blocks = Array.make n Bytes.empty in
      for i = 0 to n + 4000 do blocks.(i mod n) <- Bytes.make 65536 'x' done;
      print_int (Array.length blocks)
  | "huge" -> print_int (Array.length (Array.make n 0))
  | "divide" -> print_int (100 / n)
  | "spin" -> while true do () done
  | "flood" -> while true do print_endline line done
  | _ -> ()
