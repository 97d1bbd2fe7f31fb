mod helper;

fn depth(n: usize) -> usize {
    if n == 0 { 0 } else { (depth(n - 1) * 31 + n) % 1000003 }
}

fn main() {
    let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let line = &lines[1];
    let n: usize = line.parse().unwrap_or(0);
    match lines[0].as_str() {
        "sum" => println!("{}", helper::total(line)),
        "text" => println!("«{line}»"),
        "device" => println!("{}", std::fs::read_to_string("/dev/stdin").unwrap().lines().last().unwrap()),
        "deep" => std::thread::spawn(move || println!("{}", depth(n))).join().unwrap(),
        "hold" => {
            let mut blocks = vec![vec![]; n];
            (0..n + 4000).for_each(|i| blocks[i % n] = vec![1u8; 65536]);
            println!("{}", blocks.iter().filter(|block| block[9] == 1).count());
        }
        "huge" => println!("{:p}", vec![1u64; n].as_ptr()),
        "divide" => println!("{}", 100 / n),
        "background" => drop(std::thread::spawn(|| panic!("unheard")).join()),
        "spin" => loop {},
        "flood" => loop { println!("{line}") },
        _ => {}
    }
}
