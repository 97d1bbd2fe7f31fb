require_relative 'helper'

def depth(n)
  n.zero? ? 0 : (depth(n - 1) * 31 + n) % 1_000_003
end

if __FILE__ == $PROGRAM_NAME
  task, line = gets.chomp, gets.chomp
  n = line[0, 10].to_i
  case task
  when 'sum' then puts total(line.split)
  when 'text' then puts "«#{line}»"
  when 'device' then puts File.readlines('/dev/stdin').last
  when 'deep' then puts depth(n)
  when 'hold'
    blocks = []
    (n + 4000).times { |i| blocks[i % n] = 'x' * 65_536 }
    puts blocks.size
  when 'huge' then puts Array.new(n, 0).size
  when 'power' then puts 2**n
  when 'divide' then puts 100 / n
  when 'background'
    worker = Thread.new { raise 'unheard' }
    Thread.pass while worker.alive?
  when 'spin' then loop {}
  when 'flood' then loop { puts line }
  end
end
