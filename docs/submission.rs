// A grid-maze solver, written by `rescue bundle` 0.1.0. MIT licence.
// `main` describes the problem. The rest reads it, searches and answers.
#![allow(dead_code)]

fn main() {
	let format = Format {
		framing: Framing::Any,
		header: vec![vec![Word::Rows, Word::Cols, Word::Limit]],
		footer: vec![],
		open: vec![b'.'],
		wall: vec![b'*'],
		start: Some(b'S'),
		goal: Some(b'P'),
		base: 0,
		limit: 9223372036854775807,
		found: vec![Piece::Text("YES\n".into())],
		failed: vec![Piece::Text("NO\n".into())],
		point: vec![],
		join: " -> ".into(),
		order: [Move::Down, Move::Right, Move::Up, Move::Left],
		rules: Rules::default(),
	};
	let dialogue = Dialogue { input: io::stdin(), answers: AnswerWriter::new(io::stdout()) };
	let mut reader = CaseReader::new(&format, dialogue);
	let outcome = solve_cases(&mut reader);
	let failure = reader.scanner.source.answers.flush().err().or(reader.scanner.failure);
	if outcome.is_err() || failure.is_some() {
		eprintln!("error: line {}: {:?} {:?}", reader.scanner.line, outcome, failure);
		std::process::exit(1);
	}
}

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io;
use std::io::Read;
use std::io::Write;
use std::ops::BitAnd;
use std::ops::BitOr;
use std::ops::BitXor;
use std::ops::Shl;
use std::ops::Shr;

// simd
macro_rules!operator{
	($name:ident::$method:ident,|$a:ident,$b:ident:$other:ty|$body:expr)=>{
		impl std::ops::$name<$other>for Vector{
			type Output=Vector;
			#[inline(always)]
			fn $method(self,$b:$other)->Vector{let $a=self;$body}
		}
	};
}
trait Bits:
	Copy+BitAnd<Output=Self>+BitOr<Output=Self>+BitXor<Output=Self>+Shl<i32,Output=Self>+Shr<i32,Output=Self>
{fn masked(self,mask:u64)->Self;}
impl Bits for u64{#[inline(always)]fn masked(self,mask:u64)->u64{self&mask}}
trait Simd:Copy{
	type Vector:Bits;
	fn load(self,bytes:&[u8])->Self::Vector;
	fn load_words(self,words:&[u64])->Self::Vector;
	fn words(self,vector:Self::Vector)->[u64;4];
	fn is_zero(self,vector:Self::Vector)->bool;
	fn nonzero_bytes(self,vector:Self::Vector)->u32;
	fn matches(self,text:&[u8],pitch:u32,symbols:Self::Vector)->Self::Vector;
	fn widen(self,tile:u64)->Self::Vector;
	fn grow(self,left:Self::Vector,middle:Self::Vector,right:Self::Vector)->Self::Vector;
	#[inline(always)]
	fn zero(self)->Self::Vector{self.load_words(&[0;4])}
}
#[inline(always)]
fn prefetch(_plane:&[u64],_index:usize){
	#[cfg(target_arch="x86_64")]
	avx2::prefetch(_plane.as_ptr().wrapping_add(_index));
}
#[derive(Clone,Copy,Debug)]
struct Cpu{#[cfg(target_arch="x86_64")]avx2:Option<avx2::Avx2>}
impl Default for Cpu{fn default()->Cpu{Cpu{#[cfg(target_arch="x86_64")]avx2:avx2::Avx2::detect()}}}
macro_rules!dispatch{
	($cpu:expr,|$simd:pat_param|$body:expr)=>{
		match $cpu{
			#[cfg(target_arch="x86_64")]
			Cpu{avx2:Some(avx2)}=>avx2.enter(#[inline(always)]|$simd|$body,),
			_=>Portable.enter(|$simd|$body),
		}
	};
}

// avx2
#[cfg(target_arch="x86_64")]
mod avx2{
use super::{Bits,Simd};
use std::arch::x86_64::*;
#[derive(Clone,Copy,Debug)]
pub struct Avx2(());
#[derive(Clone,Copy)]
pub struct Vector(__m256i);
impl Avx2{
pub fn detect()->Option<Avx2>{
	(is_x86_feature_detected!("avx2")&&is_x86_feature_detected!("bmi1")&&is_x86_feature_detected!("bmi2"))
	.then_some(Avx2(()))
}
#[inline(always)]
pub fn enter<T>(self,body:impl FnOnce(Avx2)->T)->T{
	#[target_feature(enable="avx2,bmi1,bmi2")]
	unsafe fn enabled<T>(proof:Avx2,body:impl FnOnce(Avx2)->T)->T{body(proof)}
	unsafe{enabled(self,body)}
}
}
#[inline(always)]
pub fn prefetch(word:*const u64){unsafe{_mm_prefetch::<_MM_HINT_T0>(word.cast())}}
impl Simd for Avx2{
type Vector=Vector;
#[inline(always)]
fn load(self,bytes:&[u8])->Vector{unsafe{Vector(_mm256_loadu_si256(bytes[..32].as_ptr().cast()))}}
#[inline(always)]
fn load_words(self,words:&[u64])->Vector{unsafe{Vector(_mm256_loadu_si256(words[..4].as_ptr().cast()))}}
#[inline(always)]
fn words(self,vector:Vector)->[u64;4]{unsafe{std::mem::transmute(vector.0)}}
#[inline(always)]
fn is_zero(self,vector:Vector)->bool{unsafe{_mm256_testz_si256(vector.0,vector.0)!=0}}
#[inline(always)]
fn nonzero_bytes(self,vector:Vector)->u32{
	unsafe{!_mm256_movemask_epi8(_mm256_cmpeq_epi8(vector.0,self.zero().0))as u32}
}
#[inline(always)]
fn matches(self,text:&[u8],pitch:u32,symbols:Vector)->Vector{
	let text=text[..pitch as usize*7+32].as_ptr();
	let mut bits=self.zero().0;
	for row in 0..8{
		unsafe{
			let equal=_mm256_cmpeq_epi8(_mm256_loadu_si256(text.add(row*pitch as usize).cast()),symbols.0);
			bits=_mm256_or_si256(bits,_mm256_and_si256(equal,_mm256_set1_epi8(1<<row)));
		}
	}
	Vector(bits)
}
#[inline(always)]
fn widen(self,tile:u64)->Vector{unsafe{Vector(_mm256_cvtepu8_epi32(_mm_cvtsi64_si128(tile as i64)))}}
#[inline(always)]
fn grow(self,left:Vector,middle:Vector,right:Vector)->Vector{
	unsafe{
		let before=_mm256_permute2x128_si256::<0x21>(left.0,middle.0);
		let after=_mm256_permute2x128_si256::<0x21>(middle.0,right.0);
		middle
			|Vector(_mm256_slli_epi32::<1>(middle.0))
			|Vector(_mm256_srli_epi32::<1>(middle.0))
			|Vector(_mm256_alignr_epi8::<12>(middle.0,before))
			|Vector(_mm256_alignr_epi8::<4>(after,middle.0))
	}
}
}
impl Bits for Vector{
#[inline(always)]
fn masked(self,mask:u64)->Vector{self&unsafe{Vector(_mm256_set1_epi64x(mask as i64))}}
}
operator!(BitAnd::bitand,|a,b:Vector|unsafe{Vector(_mm256_and_si256(a.0,b.0))});
operator!(BitOr::bitor,|a,b:Vector|unsafe{Vector(_mm256_or_si256(a.0,b.0))});
operator!(BitXor::bitxor,|a,b:Vector|unsafe{Vector(_mm256_xor_si256(a.0,b.0))});
operator!(Shl::shl,|a,by:i32|unsafe{Vector(_mm256_sll_epi64(a.0,_mm_cvtsi32_si128(by)))});
operator!(Shr::shr,|a,by:i32|unsafe{Vector(_mm256_srl_epi64(a.0,_mm_cvtsi32_si128(by)))});
}

// simd/portable
#[derive(Clone,Copy)]
struct Portable;
#[derive(Clone,Copy)]
struct Vector([u64;4]);
fn word_at(bytes:&[u8])->u64{let mut word=[0;8];word.copy_from_slice(&bytes[..8]);u64::from_le_bytes(word)}
fn nonzero_tops(word:u64)->u64{const LOW:u64=0x7f7f_7f7f_7f7f_7f7f;(((word&LOW)+LOW)|word)&!LOW}
fn each(word:impl Fn(usize)->u64)->Vector{Vector([word(0),word(1),word(2),word(3)])}
impl Portable{#[inline(never)]fn enter<T>(self,body:impl FnOnce(Portable)->T)->T{body(self)}}
impl Simd for Portable{
type Vector=Vector;
fn load(self,bytes:&[u8])->Vector{let bytes=&bytes[..32];each(|i|word_at(&bytes[i*8..]))}
fn load_words(self,words:&[u64])->Vector{each(|i|words[..4][i])}
fn words(self,vector:Vector)->[u64;4]{vector.0}
fn is_zero(self,vector:Vector)->bool{vector.0.iter().fold(0,|all,word|all|word)==0}
fn nonzero_bytes(self,vector:Vector)->u32{
	let gather=|word|(nonzero_tops(word).wrapping_mul(0x0002_0408_1020_4081)>>56)as u8;
	u32::from_le_bytes(vector.0.map(gather))
}
fn matches(self,text:&[u8],pitch:u32,symbols:Vector)->Vector{
	let mut differ=self.zero();
	for row in 0..8{
		let line=self.load(&text[row*pitch as usize..])^symbols;
		differ=differ>>1|each(|i|nonzero_tops(line.0[i]));
	}
	each(|i|!differ.0[i])
}
fn widen(self,tile:u64)->Vector{each(|i|tile>>(16*i)&0xff|(tile>>(16*i)&0xff00)<<24)}
fn grow(self,left:Vector,middle:Vector,right:Vector)->Vector{
	let[a,b,c,d]=middle.0;
	let(before,after)=(Vector([left.0[3],a,b,c]),Vector([b,c,d,right.0[0]]));
	let vertical=(middle<<1).masked(!(1<<32))|(middle>>1).masked(!(1<<31));
	middle|vertical|middle<<32|middle>>32|before>>32|after<<32
}
}
impl Bits for Vector{fn masked(self,mask:u64)->Vector{each(|i|self.0[i]&mask)}}
operator!(BitAnd::bitand,|a,b:Vector|each(|i|a.0[i]&b.0[i]));
operator!(BitOr::bitor,|a,b:Vector|each(|i|a.0[i]|b.0[i]));
operator!(BitXor::bitxor,|a,b:Vector|each(|i|a.0[i]^b.0[i]));
operator!(Shl::shl,|a,by:i32|each(|i|a.0[i]<<by));
operator!(Shr::shr,|a,by:i32|each(|i|a.0[i]>>by));

// answer
const WRITE_SIZE:usize=1<<16;
#[derive(Clone,Copy)]
struct Found<'a>{steps:usize,start:Cell,moves:&'a[Move]}
struct AnswerWriter<W>{sink:W,text:Vec<u8>,failure:Option<io::Error>}
impl<W:Write>AnswerWriter<W>{
fn new(sink:W)->AnswerWriter<W>{AnswerWriter{sink,text:Vec::new(),failure:None}}
fn flush(&mut self)->io::Result<()>{self.write();self.failure.take().map_or_else(||self.sink.flush(),Err)}
fn write(&mut self){
	if self.failure.is_none(){self.failure=self.sink.write_all(&self.text).err();}
	self.text.clear();
}
fn write_if_full(&mut self){if self.text.len()>=WRITE_SIZE{self.write();}}
fn answer(&mut self,format:&Format,case:u64,found:Option<Found>){
	let template=if found.is_some(){&format.found}else{&format.failed};
	let found=found.unwrap_or(Found{steps:0,start:Cell::new(0,0),moves:&[]});
	for piece in template{
		match piece{
			Piece::Text(text)=>self.literal(text),
			Piece::Case=>self.number(case),
			Piece::Steps=>self.number(found.steps as u64),
			Piece::Cells=>self.number(found.steps as u64+1),
			Piece::Moves=>{
				for part in found.moves.chunks(WRITE_SIZE){
					self.text.extend(part.iter().map(|&towards|towards as u8));
					self.write_if_full();
				}
			}
			Piece::Path=>self.path(format,found),
			Piece::Row|Piece::Col=>{}
		}
	}
	self.write_if_full();
}
#[inline(never)]
fn path(&mut self,format:&Format,found:Found){
	let mut at=found.start;
	for step in 0..=found.moves.len(){
		for piece in&format.point{
			match piece{
				Piece::Text(text)=>self.literal(text),
				Piece::Row=>self.number((at.row+format.base)as u64),
				_=>self.number((at.col+format.base)as u64),
			}
		}
		if let Some(&towards)=found.moves.get(step){
			at=at.step(towards);
			self.literal(&format.join);
			self.write_if_full();
		}
	}
}
#[inline(always)]
fn literal(&mut self,text:&str){
	match*text.as_bytes(){
		[a]=>self.text.push(a),
		[a,b,c]=>self.text.extend_from_slice(&[a,b,c]),
		[a,b,c,d]=>self.text.extend_from_slice(&[a,b,c,d]),
		_=>self.text.extend_from_slice(text.as_bytes()),
	}
}
#[inline(never)]
fn number(&mut self,value:u64){
	if value>=100_000_000{return self.literal(&value.to_string());}
	let fours=(value/10_000)|(value%10_000)<<32;
	let hundreds=(fours*5243)>>19&0x0000_007f_0000_007f;
	let pairs=hundreds|(fours-hundreds*100)<<16;
	let tens=(pairs*103)>>10&0x000f_000f_000f_000f;
	let digits=tens|(pairs-tens*10)<<8;
	let leading_zeros=(digits|1<<56).trailing_zeros()/8;
	let text=(digits|0x3030_3030_3030_3030)>>(8*leading_zeros);
	self.text.extend_from_slice(&text.to_le_bytes());
	self.text.truncate(self.text.len()-leading_zeros as usize);
}
}

// batch
struct Dialogue<R,W>{input:R,answers:AnswerWriter<W>}
impl<R:Read,W:Write>Read for Dialogue<R,W>{
fn read(&mut self,buffer:&mut[u8])->io::Result<usize>{self.answers.flush()?;self.input.read(buffer)}
}
fn wanted(format:&Format)->Wanted{
	if format.prints_route(){
		Wanted::Route(format.order)
	}else if format.found.contains(&Piece::Steps)||format.found.contains(&Piece::Cells){Wanted::Distance}else{
		Wanted::Verdict
	}
}
fn solve_cases<R:Read,W:Write>(reader:&mut CaseReader<Dialogue<R,W>>)->Result<(),Fault>{
	let(mut case,mut search,wanted)=(Case::default(),Search::default(),wanted(&reader.format));
	search.cpu=reader.map.cpu;
	while reader.next_case(&mut case)?{
		let steps=search.solve(&mut case,wanted);
		let found=steps.map(|steps|Found{steps,start:case.start,moves:&search.moves});
		reader.scanner.source.answers.answer(&reader.format,reader.cases,found);
	}
	Ok(())
}

// error
#[derive(Clone,Copy,Debug,PartialEq,Eq)]
enum Fault{
	Empty,MissingNumber(Option<Word>),NotANumber(Option<Word>),OutOfRange(Option<Word>,i64),TooLarge,LineGoesOn,
	UnknownSymbol,RowLength{row:usize,cells:usize,rows:Option<usize>,cols:usize},MissingRows(usize),SecondMark(u8,Cell),
	MissingMark(u8),MissingCases(u64,u64),Surplus{cases:u64,announced:bool},Endless,
}

// format
#[derive(Clone,Copy,Debug,PartialEq,Eq)]
enum Framing{One,Count,Eof,Zeros,Any}
#[derive(Clone,Copy,Debug,PartialEq,Eq)]
enum Word{Rows,Cols,Size,Limit,StartRow,StartCol,GoalRow,GoalCol,Ignored}
#[derive(Clone,Debug,PartialEq,Eq)]
enum Piece{Text(String),Case,Steps,Cells,Moves,Path,Row,Col}
#[derive(Clone,Debug,PartialEq,Eq)]
struct Format{
	framing:Framing,header:Vec<Vec<Word>>,footer:Vec<Vec<Word>>,open:Vec<u8>,wall:Vec<u8>,start:Option<u8>,
	goal:Option<u8>,base:usize,limit:i64,found:Vec<Piece>,failed:Vec<Piece>,point:Vec<Piece>,join:String,order:Order,
	rules:Rules,
}
#[derive(Clone,Debug,Default,PartialEq,Eq)]
struct Rules{
	exact_route:bool,spaced:bool,min_sides:[usize;2],max_sides:Option<[usize;2]>,max_cases:Option<u64>,min_limit:i64,
	max_limit:i64,reachable:bool,unique:bool,walled:bool,distinct:bool,one_route:bool,
}
impl Format{
fn words(&self)->impl Iterator<Item=Word>+'_{self.header.iter().chain(&self.footer).flatten().copied()}
fn has(&self,word:Word)->bool{self.words().any(|other|other==word)}
fn marks(&self)->[Option<u8>;2]{
	let start=self.start.filter(|_|!self.has(Word::StartRow));
	[start,self.goal.filter(|_|!self.has(Word::GoalRow))]
}
fn symbols(&self)->impl Iterator<Item=u8>+'_{
	self.open.iter().chain(&self.wall).chain(&self.start).chain(&self.goal).copied()
}
fn takes_count(&self)->bool{
	let header_looks_different=self.header.first().map_or(false,|line|line.len()>1);
	self.framing==Framing::Count||(self.framing==Framing::Any&&header_looks_different)
}
fn prints_route(&self)->bool{self.found.contains(&Piece::Moves)||self.found.contains(&Piece::Path)}
}

// grid
const MAX_SIDE:usize=100_000_000;
const MAX_CELLS:usize=2_000_000_000;
const NO_LIMIT:i64=i64::MAX;
const TOP_ROW:u64=0x0101_0101_0101_0101;
#[derive(Clone,Copy,Debug,Default,PartialEq,Eq,PartialOrd,Ord,Hash)]
struct Cell{row:usize,col:usize}
impl Cell{
fn new(row:usize,col:usize)->Cell{Cell{row,col}}
fn step(self,towards:Move)->Cell{
	let by=|more:Move,less:Move|usize::from(towards==more).wrapping_sub(usize::from(towards==less));
	Cell{row:self.row.wrapping_add(by(Move::Down,Move::Up)),col:self.col.wrapping_add(by(Move::Right,Move::Left))}
}
fn manhattan(self,other:Cell)->usize{self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))}
}
#[derive(Clone,Copy,Debug,PartialEq,Eq)]
#[repr(u8)]
enum Move{Down=b'D',Right=b'R',Up=b'U',Left=b'L'}
impl Move{
fn reverse(self)->Move{
	match self{Move::Down=>Move::Up,Move::Right=>Move::Left,Move::Up=>Move::Down,Move::Left=>Move::Right}
}
}
type Order=[Move;4];
const DEFAULT_ORDER:Order=[Move::Down,Move::Right,Move::Up,Move::Left];
#[derive(Clone,Debug,Default)]
struct Grid{rows:usize,cols:usize,tiles:Vec<u64>}
impl Grid{
fn fits(rows:usize,cols:usize)->bool{rows.max(cols)<=MAX_SIDE&&rows as u64*cols as u64<=MAX_CELLS as u64}
fn stride(&self)->usize{self.cols/8+1}
fn tile_count(&self)->usize{(self.rows+7)/8*self.stride()+1}
fn locate(&self,cell:Cell)->(usize,u64){
	let tile=cell.row/8*self.stride()+cell.col/8;
	(tile,1<<(cell.col%8*8+cell.row%8))
}
}
#[derive(Clone,Debug,Default)]
struct Case{grid:Grid,start:Cell,goal:Cell,limit:i64}

// read
#[derive(Default)]
struct Numbers{values:[Option<i64>;9],lines:[u64;9],ignored:Vec<i64>}
impl Numbers{
fn set(&mut self,word:Word,value:i64,line:u64){
	(self.values[word as usize],self.lines[word as usize])=(Some(value),line);
	if word==Word::Ignored{self.ignored.push(value);}
}
fn get(&self,word:Word)->Option<i64>{self.values[word as usize]}
#[inline(always)]
fn read<R:Read>(&mut self,scanner:&mut Scanner<R>,words:&[Word])->Result<bool,Fault>{
	let mut line_ended=true;
	for&word in words{
		let value;
		(value,line_ended)=match scanner.plain_number(){
			Some(plain)=>plain,
			None=>(scanner.number(Some(word))?,false),
		};
		self.set(word,value,scanner.line-u64::from(line_ended));
	}
	Ok(line_ended)
}
fn side(&self,word:Word)->Result<Option<usize>,Fault>{
	let word=if self.get(word).is_some(){word}else{Word::Size};
	match self.get(word){
		Some(side)if side<1=>Err(Fault::OutOfRange(Some(word),side)),
		side=>Ok(side.map(|side|side.min(MAX_SIDE as i64+1)as usize)),
	}
}
}
struct CaseReader<R>{
	scanner:Scanner<R>,map:MapReader,format:Format,header:Vec<Word>,footer:Vec<Word>,numbers:Numbers,
	announced:Option<u64>,cases:u64,case_line:u64,stray_title:Option<u64>,
}
impl<R:Read>CaseReader<R>{
fn new(format:&Format,source:R)->Self{
	CaseReader{
		scanner:Scanner::new(source),map:MapReader::new(format),format:format.clone(),header:format.header.concat(),
		footer:format.footer.concat(),numbers:Numbers::default(),
		announced:(format.framing==Framing::One).then_some(1),cases:0,case_line:0,stray_title:None,
	}
}
fn next_case(&mut self,case:&mut Case)->Result<bool,Fault>{
	self.numbers.ignored.clear();
	let words_read=if self.cases==0{self.start()?}else{0};
	if self.announced==Some(self.cases){
		return Ok(false);
	}else if words_read==0&&!self.seek(self.header.is_empty(),case.grid.cols)?{return self.run_out();}
	self.cases+=1;
	self.case_line=self.scanner.line;
	let line_ended=self.numbers.read(&mut self.scanner,&self.header[words_read..])?;
	let(rows,cols)=(self.numbers.side(Word::Rows),self.numbers.side(Word::Cols));
	if(rows.is_err()||cols.is_err())&&self.is_closing_header(){self.cases-=1;return self.run_out();}
	let size=Size{rows:rows?,cols:cols?};
	if!Grid::fits(size.rows.unwrap_or(0),size.cols.unwrap_or(0)){return Err(Fault::TooLarge);}
	self.end_numbers(line_ended)?;
	self.map.read(&mut self.scanner,size,&mut case.grid)?;
	let line_ended=self.numbers.read(&mut self.scanner,&self.footer)?;
	self.end_numbers(line_ended)?;
	let corner=Cell::new(case.grid.rows-1,case.grid.cols-1);
	case.start=self.end(0,[Word::StartRow,Word::StartCol],Cell::new(0,0),corner)?;
	case.goal=self.end(1,[Word::GoalRow,Word::GoalCol],corner,corner)?;
	case.limit=self.numbers.get(Word::Limit).unwrap_or(self.format.limit);
	Ok(self.scanner.failure.is_none())
}
fn start(&mut self)->Result<usize,Fault>{
	let must_count=self.format.framing==Framing::Count;
	if!self.seek(self.header.is_empty()&&!must_count,0)?{
		return Err(Fault::Empty);
	}else if self.format.takes_count(){
		self.case_line=self.scanner.line;
		let number=self.scanner.number(None)?;
		if!must_count&&!self.scanner.end_line()?{
			self.numbers.set(self.header[0],number,self.case_line);
			return Ok(1);
		}
		self.end_numbers(!must_count)?;
		self.announced=Some(number as u64);
		if number<0{return Err(Fault::OutOfRange(None,number));}
	}
	Ok(0)
}
#[inline(always)]
fn seek(&mut self,to_map:bool,last_cols:usize)->Result<bool,Fault>{
	if to_map{
		return Ok(self.map.skip_gap(&mut self.scanner,true)?.is_some());
	}else if self.scanner.available().first().map_or(false,u8::is_ascii_digit){return Ok(true);}
	self.stray_title=skip_titles(&mut self.scanner,&self.map.packer.symbols,last_cols)?;
	Ok(self.scanner.peek(0).is_some())
}
fn run_out(&self)->Result<bool,Fault>{
	self.announced.map_or(Ok(false),|announced|Err(Fault::MissingCases(announced,self.cases)))
}
fn is_closing_header(&self)->bool{
	(self.format.framing==Framing::Zeros||self.map.packer.symbols.get(b'0').is_none())
		&&self.header.iter().all(|&word|self.numbers.get(word)==Some(0))
}
fn end_numbers(&mut self,line_ended:bool)->Result<(),Fault>{
	if line_ended||self.scanner.end_line()?{Ok(())}else{Err(Fault::LineGoesOn)}
}
#[inline(always)]
fn end(&self,end:usize,words:[Word;2],usual:Cell,corner:Cell)->Result<Cell,Fault>{
	if let Some(symbol)=self.map.packer.symbols.marks[end]{
		return self.map.marks[end].ok_or(Fault::MissingMark(symbol));
	}
	let base=self.format.base as i64;
	let index=|word,usual,last|match self.numbers.get(word){
		None=>Ok(usual),
		Some(value)if value>=base&&value-base<=last as i64=>Ok((value-base)as usize),
		Some(value)=>Err(Fault::OutOfRange(Some(word),value)),
	};
	Ok(Cell::new(index(words[0],usual.row,corner.row)?,index(words[1],usual.col,corner.col)?))
}
}

// read/map
const WHOLE_BAND:std::ops::Range<usize> =1<<11..1<<23;
const PIECE:usize=1<<12;
const OVERRUN:usize=1<<20;
#[derive(Clone,Copy)]
struct Size{rows:Option<usize>,cols:Option<usize>}
struct MapReader{marks:Marks,packer:Packer,cpu:Cpu}
#[inline(always)]
fn make_room(tiles:&mut Vec<u64>,needed:usize,size:Size){
	let wanted=needed+8;
	if tiles.len()<wanted{
		if tiles.capacity()<wanted{
			let stated=size.rows.zip(size.cols).map(|(rows,cols)|(rows/8+1)*(cols/8+1)+32);
			tiles.reserve_exact(stated.unwrap_or(wanted*2).clamp(wanted,wanted*32)-tiles.len());
		}
		tiles.resize(wanted,0);
	}
}
impl MapReader{
fn new(format:&Format)->MapReader{MapReader{marks:[None;2],packer:Packer::new(format),cpu:Cpu::default()}}
fn skip_gap<R:Read>(&self,
	scanner:&mut Scanner<R>,across_lines:bool,
)->Result<Option<u8>,Fault>{scanner.skip_blanks(across_lines,|byte|self.packer.symbols.get(byte).is_some())}
#[inline(always)]
fn read<R:Read>(&mut self,
	scanner:&mut Scanner<R>,mut size:Size,grid:&mut Grid,
)->Result<(),Fault>{
	self.marks=[None;2];
	(grid.rows,grid.cols)=(0,size.cols.unwrap_or(0));
	loop{
		if grid.cols>0{dispatch!(self.cpu,|simd|while self.band(simd,scanner,size,grid){});}
		if Some(grid.rows)==size.rows{break;}
		let may_end=size.rows.is_none()&&grid.rows>0;
		match self.skip_gap(scanner,!may_end)?{
			Some(byte)if!is_line_end(byte)=>self.packer.learn(scanner.available(),size.cols),
			_ if may_end=>break,
			_=>return Err(Fault::MissingRows(grid.rows)),
		}
		grid.cols=self.row(scanner,size,grid)?;
		(grid.rows,size.cols)=(grid.rows+1,Some(grid.cols));
		if!Grid::fits(size.rows.unwrap_or(grid.rows),grid.cols){return Err(Fault::TooLarge);}
	}
	let closing_tile=grid.tile_count()-1;
	grid.tiles[closing_tile]=0;
	Ok(())
}
#[inline(always)]
fn band<S:Simd,R:Read>(&mut self,
	simd:S,scanner:&mut Scanner<R>,size:Size,grid:&mut Grid,
)->bool{
	let(cols,pitch)=(grid.cols,self.packer.pitch(grid.cols));
	let due=size.rows.unwrap_or_else(||(MAX_CELLS/cols).min(MAX_SIDE))-grid.rows;
	let mut rows=due.min(8-grid.rows%8);
	if scanner.available().len()<rows*pitch{
		if size.rows.is_some()&&WHOLE_BAND.contains(&(8*pitch)){scanner.fill((rows*pitch).min(due*(cols+1)));}
		rows=rows.min(scanner.available().len()/pitch);
	}
	if rows==0{return false;}else if scanner.padded().len()<8*pitch+32{rows=1;}
	let(band,stride)=(grid.rows/8*grid.stride(),grid.stride());
	make_room(&mut grid.tiles,band+stride,size);
	let block=Block{first:Cell::new(grid.rows,0),rows,width:self.packer.width(cols),length:pitch};
	grid.tiles[band+stride-1]&=rows_above(grid.rows);
	if!self.packer.pack(simd,scanner.padded(),block,&mut grid.tiles[band..],&mut self.marks){
		self.forget_marks(block.first);
		return false;
	}
	scanner.advance_lines(rows*pitch,rows);
	grid.rows+=rows;
	rows<due
}
fn forget_marks(&mut self,first:Cell){self.marks=self.marks.map(|mark|mark.filter(|&cell|cell<first));}
fn row<R:Read>(&mut self,
	scanner:&mut Scanner<R>,size:Size,grid:&mut Grid,
)->Result<usize,Fault>{
	let(row,most)=(grid.rows,size.cols.unwrap_or(MAX_SIDE));
	let band=row/8*grid.stride();
	let(mut col,mut next_piece)=(0,0);
	loop{
		let byte=match scanner.peek(0){
			Some(byte)if self.packer.symbols.get(byte).is_some()=>byte,
			_=>match self.skip_gap(scanner,false)?{Some(byte)if!is_line_end(byte)=>byte,_=>break},
		};
		if col==next_piece&&col<most{
			let at_hand=scanner.available().len()/self.packer.step();
			let cols=at_hand.min(most-col-1).min(PIECE)/32*32;
			next_piece+=cols.max(32);
			make_room(&mut grid.tiles,band+next_piece/8,size);
			let length=cols*self.packer.step();
			let block=Block{first:Cell::new(row,col),rows:1,width:length+33,length};
			let(text,tiles)=(scanner.padded(),&mut grid.tiles[band+col/8..]);
			if cols>0&&dispatch!(self.cpu,|simd|self.packer.pack(simd,text,block,tiles,&mut self.marks))
			{scanner.at+=length;col+=cols;continue;}
			self.forget_marks(block.first);
		}
		let symbol=self.packer.symbols.get(byte).ok_or(Fault::UnknownSymbol)?;
		if col<most{
			if let Some(first)=self.marks.get_mut(symbol as usize).and_then(|mark|mark.replace(Cell::new(row,col)))
			{return Err(Fault::SecondMark(byte,first));}
			let tile=&mut grid.tiles[band+col/8];
			*tile&=if col%8==0{rows_above(row)}else{!0};
			*tile|=u64::from(symbol!=Symbol::Wall)<<(col%8*8+row%8);
		}else if size.cols.is_none(){return Err(Fault::TooLarge);}else if col>most+OVERRUN{break;}
		scanner.at+=1;
		col+=1;
	}
	if size.cols.map_or(false,|cols|cols!=col){
		return Err(Fault::RowLength{row,cells:col,rows:size.rows,cols:most});
	}
	if col%8==0{grid.tiles[band+col/8]=0;}
	scanner.end_line()?;
	Ok(col)
}
}

// read/pack
const CELLS_END:usize=33;
const MAX_ENDING:usize=8;
type Template=[u8;96];
type Marks=[Option<Cell>;2];
#[derive(Clone,Copy)]
struct Block{first:Cell,rows:usize,width:usize,length:usize}
fn rows_above(row:usize)->u64{((1<<(row%8))-1)*TOP_ROW}
struct Packer{
	symbols:Symbols,separator:Option<u8>,ending:Vec<u8>,open:Template,wall:Template,is_cell:Template,in_row:Template,
	extras:Vec<([u8;32],bool)>,
}
impl Packer{
fn new(format:&Format)->Packer{
	let symbols=Symbols::new(format);
	let(open,wall)=(format.open[0],format.wall[0]);
	let extras=format.open[1..].iter().chain(&format.wall[1..]);
	let mut packer=Packer{
		separator:None,ending:Vec::with_capacity(MAX_ENDING),open:[open;96],wall:[wall;96],is_cell:[0xff;96],
		in_row:[0;96],extras:extras.map(|&byte|([byte;32],format.open.contains(&byte))).collect(),symbols,
	};
	packer.ending.push(b'\n');
	packer.draw_templates();
	packer
}
fn draw_templates(&mut self){
	let row_end=CELLS_END+self.ending.len();
	for at in 1..self.open.len(){
		let layout=match at.checked_sub(CELLS_END){
			Some(past)=>Some(self.ending.get(past).copied().unwrap_or(0)),
			None=>self.separator.filter(|_|at%2==1),
		};
		self.open[at]=layout.unwrap_or(self.open[0]);
		self.wall[at]=layout.unwrap_or(self.wall[0]);
		self.is_cell[at]=if layout.is_none(){0xff}else{0};
	}
	self.in_row[..row_end].fill(0xff);
	self.in_row[row_end..].fill(0);
}
fn learn(&mut self,text:&[u8],cols:Option<usize>){
	let symbols=&self.symbols;
	let is_gap=|byte:u8|is_blank(byte)&&symbols.get(byte).is_none();
	let before=self.separator;
	if cols!=Some(1)&&text.len()>1{self.separator=Some(text[1]).filter(|&byte|is_gap(byte));}
	let mut changed=before!=self.separator;
	let tail=cols.and_then(|cols|text.get(self.width(cols)..)).unwrap_or(&[]);
	let gap=tail.iter().take(MAX_ENDING-2).take_while(|&&byte|is_gap(byte)).count();
	if tail.get(gap).map_or(false,|&byte|is_line_end(byte)){
		let ending=&tail[..gap+1+usize::from(tail[gap..].starts_with(b"\r\n"))];
		changed|=self.ending!=ending;
		self.ending.clear();
		self.ending.extend_from_slice(ending);
	}
	if changed{self.draw_templates();}
}
fn step(&self)->usize{1+usize::from(self.separator.is_some())}
fn width(&self,cols:usize)->usize{(cols-1)*self.step()+1}
fn pitch(&self,cols:usize)->usize{self.width(cols)+self.ending.len()}
#[inline(always)]
fn pack<S:Simd>(&self,
	simd:S,text:&[u8],block:Block,tiles:&mut[u64],marks:&mut Marks,
)->bool{
	let Block{first,rows,width,length}=block;
	let(pitch,is_spaced)=(if rows>1{length as u32}else{0},self.separator.is_some());
	let wanted=((1u64<<rows)-1)*TOP_ROW;
	let mut at=0;
	while at<length{
		let(text,slide)=(&text[at..],(at+CELLS_END).saturating_sub(width)%64);
		let col=at>>usize::from(is_spaced);
		let cells=simd.load(&self.is_cell[slide..]).masked(wanted);
		let mut open=simd.matches(text,pitch,simd.load(&self.open[slide..]));
		let known=open|simd.matches(text,pitch,simd.load(&self.wall[slide..]));
		let mut rest=simd.load(&self.in_row[slide..]).masked(wanted);
		rest=rest^(rest&known);
		if!simd.is_zero(rest){
			for(symbol,is_open)in&self.extras{
				let hits=simd.matches(text,pitch,simd.load(symbol))&rest&cells;
				(open,rest)=(if*is_open{open|hits}else{open},rest^hits);
			}
			let(columns,mut lanes)=(simd.words(rest),simd.nonzero_bytes(rest));
			while lanes!=0{
				let lane=lanes.trailing_zeros()as usize%32;
				let mut column=(columns[lane/8]>>(lane%8*8))as u8;
				lanes&=lanes-1;
				while column!=0{
					let row=column.trailing_zeros()as usize;
					column&=column-1;
					let symbol=self.symbols.get(text[row*pitch as usize+lane]);
					match symbol.and_then(|symbol|marks.get_mut(symbol as usize)){
						Some(mark@None)if self.is_cell[slide+lane]!=0=>{
							let col=first.col+col+(lane>>usize::from(is_spaced));
							*mark=Some(Cell::new(first.row+row,col));
						}
						_=>return false,
					}
				}
			}
			open=open|rest;
		}
		let mut packed=if is_spaced{drop_odd_bytes(simd,open&cells)}else{open&cells};
		let tiles=&mut tiles[col/8..][..4];
		if first.row%8!=0{packed=packed<<(first.row%8)as i32|simd.load_words(tiles).masked(rows_above(first.row));}
		tiles.copy_from_slice(&simd.words(packed));
		at+=32;
	}
	true
}
}
#[inline(always)]
fn drop_odd_bytes<S:Simd>(simd:S,spaced:S::Vector)->S::Vector{
	let pairs=(spaced|spaced>>8).masked(0x0000_ffff_0000_ffff);
	let[a,b,c,d]=simd.words((pairs|pairs>>16).masked(0xffff_ffff));
	simd.load_words(&[a|b<<32,c|d<<32,0,0])
}

// read/scanner
const READ_SIZE:usize=1<<17;
const SLACK:usize=1<<10;
const MAX_NUMBER:usize=1<<12;
const MAX_BLANKS:usize=1<<24;
const WIDE_BLANKS:[&[u8];3]=[b"\xc2\xa0",b"\xe3\x80\x80",b"\xef\xbb\xbf"];
fn is_blank(byte:u8)->bool{matches!(byte, b' ' | b'\t' | b',')}
fn is_line_end(byte:u8)->bool{byte==b'\n'||byte==b'\r'}
struct Scanner<R>{
	source:R,failure:Option<io::Error>,line:u64,buffer:Vec<u8>,at:usize,end:usize,finished:bool,dropped:u64,
	line_start:u64,after_return:bool,
}
impl<R:Read>Scanner<R>{
fn new(source:R)->Scanner<R>{
	Scanner{
		source,failure:None,line:1,buffer:vec![0;READ_SIZE+SLACK],at:0,end:0,finished:false,dropped:0,line_start:0,
		after_return:false,
	}
}
fn available(&self)->&[u8]{&self.buffer[self.at..self.end]
}
fn padded(&self)->&[u8]{&self.buffer[self.at..]
}
#[cold]
fn fill(&mut self,wanted:usize){
	self.buffer.copy_within(self.at..self.end,0);
	self.dropped+=self.at as u64;
	self.end-=self.at;
	self.at=0;
	let room=wanted*(READ_SIZE/wanted).max(1);
	if self.buffer.len()<room+SLACK{self.buffer.resize(room+SLACK,0);}
	while self.end<wanted&&!self.finished{
		match self.source.read(&mut self.buffer[self.end..room]){
			Ok(0)=>self.finished=true,
			Ok(count)=>self.end+=count,
			Err(error)if error.kind()==io::ErrorKind::Interrupted=>{}
			Err(error)=>(self.failure,self.finished)=(Some(error),true),
		}
	}
}
#[inline(always)]
fn peek(&mut self,ahead:usize)->Option<u8>{
	if self.at+ahead>=self.end{self.fill(ahead+1);}
	self.available().get(ahead).copied()
}
#[inline(always)]
fn advance_lines(&mut self,bytes:usize,lines:usize){
	self.at+=bytes;
	self.line+=lines as u64;
	self.line_start=self.offset();
	self.after_return=self.buffer[self.at-1]==b'\r';
}
fn offset(&self)->u64{self.dropped+self.at as u64}
fn column(&self)->u64{self.offset()-self.line_start+1}
fn blank_length(&mut self,ahead:usize)->usize{
	match self.peek(ahead){
		Some(byte)if byte.is_ascii()=>usize::from(is_blank(byte)),
		_=>{
			let stands=|blank:&&[u8]|(0..blank.len()).all(|i|self.peek(ahead+i)==Some(blank[i]));
			WIDE_BLANKS.iter().copied().find(stands).map_or(0,<[u8]>::len)
		}
	}
}
fn skip_blanks(&mut self,
	across_lines:bool,keep:impl Fn(u8)->bool,
)->Result<Option<u8>,Fault>{
	for _ in 0..MAX_BLANKS{
		let next=self.peek(0);
		match next{
			Some(b'\n')if self.after_return&&self.column()==1=>self.advance_lines(1,0),
			Some(byte)if across_lines&&is_line_end(byte)=>self.advance_lines(1,1),
			Some(byte)if!keep(byte)&&self.blank_length(0)>0=>{
				let length=self.blank_length(0);
				self.at+=length;
				self.line_start+=length as u64-1;
			}
			_=>return Ok(next),
		}
	}
	Err(Fault::Endless)
}
fn end_line(&mut self)->Result<bool,Fault>{
	match self.skip_blanks(false,|_|false)?{
		Some(byte)if!is_line_end(byte)=>return Ok(false),
		Some(_)if self.available().starts_with(b"\r\n")=>self.advance_lines(2,1),
		Some(_)=>self.advance_lines(1,1),
		None=>{}
	}
	Ok(true)
}
#[inline(always)]
fn plain_number(&mut self)->Option<(i64,bool)>{
	let(text,mut length,mut value)=(&self.padded()[..19],0,0);
	while length<18&&text[length].is_ascii_digit(){(length,value)=(length+1,value*10+i64::from(text[length]-b'0'));}
	let ends_line=text[length]==b'\n';
	if length == 0 || self.at + length >= self.end || !(ends_line || text[length] == b' ') {
		return None;
	}else if ends_line{self.advance_lines(length+1,1);}else{self.at+=length+1;}
	Some((value,ends_line))
}
fn number(&mut self,word:Option<Word>)->Result<i64,Fault>{
	let next=self.skip_blanks(true,|_|false)?.ok_or(Fault::MissingNumber(word))?;
	let first=usize::from(b"+-".contains(&next));
	let(mut length,mut value)=(first,0i64);
	while let Some(digit@b'0'..=b'9')=self.peek(length){
		value=value.saturating_mul(10).saturating_add(i64::from(digit-b'0'));
		length+=1;
		if length>MAX_NUMBER{return Err(Fault::Endless);}
	}
	let ends=self.peek(length).map_or(true,is_line_end)||self.blank_length(length)>0;
	if length==first||!ends{return Err(Fault::NotANumber(word));}
	self.at+=length;
	Ok(if next==b'-'{-value}else{value})
}
}

// read/symbols
#[derive(Clone,Copy,PartialEq,Eq)]
enum Symbol{Start,Goal,Open,Wall}
struct Symbols{table:[Option<Symbol>;256],marks:[Option<u8>;2]}
impl Symbols{
fn new(format:&Format)->Symbols{
	let marks=format.marks();
	let meaning=|byte:u8|match Some(byte){
		symbol if symbol==marks[0]=>Symbol::Start,
		symbol if symbol==marks[1]=>Symbol::Goal,
		_ if format.wall.contains(&byte)=>Symbol::Wall,
		_=>Symbol::Open,
	};
	let mut table=[None;256];
	for byte in format.symbols(){
		table[usize::from(byte)]=Some(meaning(byte));
		if byte.is_ascii_alphabetic(){
			let other_case=byte^0x20;
			table[usize::from(other_case)].get_or_insert(meaning(byte));
		}
	}
	Symbols{table,marks}
}
fn get(&self,byte:u8)->Option<Symbol>{self.table[usize::from(byte)]}
}

// read/titles
const MAX_TITLES:usize=1<<14;
fn skip_titles<R:Read>(scanner:&mut Scanner<R>,symbols:&Symbols,cols:usize,)->Result<Option<u64>,Fault>{
	let(mut room,mut first_line)=(MAX_TITLES,None);
	while let Some(first)=scanner.skip_blanks(true,|_|false)?{
		if matches!(scanner.peek(usize::from(b"+-".contains(&first))),Some(b'0'..=b'9')){return Ok(None);}
		let(mut length,mut width,mut cells)=(0,0,0);
		while let Some(byte)=scanner.peek(length).filter(|&byte|!is_line_end(byte)){
			if byte==0||length>=room{return if byte==0||cells==width{Ok(None)}else{Err(Fault::Endless)};}
			let(blank,is_cell)=(scanner.blank_length(length),symbols.get(byte).is_some());
			width+=usize::from(is_cell||(blank==0&&byte&0xc0!=0x80));
			(length,cells)=(length+blank.max(1),cells+usize::from(is_cell));
		}
		if cells==width||(width==cols&&2*cells>=width){return Ok(None);}
		first_line.get_or_insert(scanner.line);
		scanner.at+=length;
		room=room.saturating_sub(length);
	}
	Ok(first_line)
}

// search
#[derive(Clone,Copy,PartialEq,Eq)]
enum Wanted{Verdict,Distance,Route(Order)}
#[derive(Default)]
struct Search{cpu:Cpu,policy:Policy,moves:Vec<Move>,tiles:TileSearch,boards:Boards,probe:Probe}
impl Search{
fn solve(&mut self,case:&mut Case,wanted:Wanted)->Option<usize>{
	if case.limit<case.start.manhattan(case.goal)as i64{return None;}
	let limit=case.limit.min(MAX_CELLS as i64)as usize;
	if self.policy.shortcuts&&case.grid.rows.max(case.grid.cols)<=32{
		dispatch!(self.cpu,|simd|self.boards.solve(simd,case,limit,wanted,&mut self.moves))
	}else{self.solve_large(case,limit,wanted)}
}
#[inline(never)]
fn solve_large(&mut self,case:&mut Case,limit:usize,wanted:Wanted)->Option<usize>{
	let(start,goal,direct)=(case.start,case.goal,case.start.manhattan(case.goal));
	if[start,goal].map(|end|case.grid.locate(end)).iter().any(|&(tile,bit)|case.grid.tiles[tile]&bit==0)
	{return None;}
	let is_route=matches!(wanted,Wanted::Route(_));
	if self.policy.shortcuts&&(!is_route||start.row==goal.row||start.col==goal.col){
		if self.probe.finds_direct_route(case){
			let moves=if start.row==goal.row{[Move::Left,Move::Right]}else{[Move::Up,Move::Down]};
			self.moves.clear();
			self.moves.resize(if is_route{direct}else{0},moves[usize::from(start<goal)]);
			return Some(direct);
		}else if case.grid.rows.min(case.grid.cols)==1{return None;}
	}
	self.tiles.planes.load(&mut case.grid,[goal,start],is_route);
	let found=self.tiles.search(self.cpu,self.policy,limit,wanted);
	self.tiles.planes.swap_tiles(&mut case.grid);
	let(steps,free_moves)=found?;
	if let Wanted::Route(order)=wanted{walk(&self.tiles.planes,free_moves,steps,order,&mut self.moves);}
	Some(steps)
}
}

// search/bfs
const CORNERS:u64=0x8100_0000_0000_0081;
#[derive(Default)]
struct Wave{queue:Vec<u32>,head:usize,tail:usize,end:usize,distance:usize,neighbours:Vec<(u64,i64)>}
impl Wave{
fn begin(&mut self,planes:&Planes,end:usize){
	if self.queue.is_empty(){
		self.queue.push(0);
		let sideways=[-8,1<<40,1<<40,1<<40,1<<40,1<<40,1<<40,8];
		self.neighbours.extend((0..64).map(|bit|(around(1<<bit),sideways[bit/8])));
	}
	let((tile,bit),down)=(planes.ends[end],planes.tiling.stride as i64*64-7);
	for column in self.neighbours.chunks_mut(8){(column[0].1,column[7].1)=(-down,down);}
	self.queue[0]=tile as u32*64+bit.trailing_zeros();
	(self.head,self.tail,self.end,self.distance)=(0,1,end,0);
}
fn width(&self)->usize{self.tail-self.head}
#[inline(always)]
fn advance(&mut self,
	planes:&mut Planes,levels:usize,labelled:bool,mut visit:impl FnMut(u32),
)->bool{
	let(tiling,[own,other,_],labels)=planes.view(self.end);
	let(neighbours,mut met)=(&self.neighbours[..64],false);
	for _ in 0..levels{
		let width=self.width();
		if self.queue.len()<=self.tail+4*width{
			self.queue.copy_within(self.head..self.tail,0);
			(self.head,self.tail)=(0,width);
			self.queue.resize(self.queue.len().max(6*width+1024),0);
		}
		let(level,next)=self.queue.split_at_mut(self.tail);
		let(mut length,label)=(0,&mut labels[self.distance/2%2][..]);
		for&cell in&level[self.head..]{
			let(tile,bit)=(cell as usize/64,cell as usize%64);
			let(open,(inside,outward))=(own[tile],neighbours[bit]);
			if open>>bit&1==0{continue;}
			tiling.prefetch(own,tile,1);
			tiling.prefetch(other,tile,1);
			met|=other[tile]>>bit&1==0;
			let mut look=|offset:i64|{
				let beyond=(i64::from(cell)+offset)as u64;
				next[length]=beyond as u32;
				length+=(own[(beyond/64).min(tiling.last as u64)as usize]>>(beyond%64)&1)as usize;
			};
			look(outward);
			if CORNERS>>bit&1!=0{look(if bit<8{-8}else{8});}
			own[tile]=open^1<<bit;
			visit(cell);
			if labelled{tiling.prefetch(label,tile,1);label[tile]|=1<<bit;}
			let mut near=inside&open;
			loop{
				next[length]=(cell&!63)+near.trailing_zeros();
				length+=usize::from(near!=0);
				near&=near.wrapping_sub(1);
				if near==0{break;}
			}
		}
		(self.head,self.tail,self.distance)=(self.tail,self.tail+length,self.distance+1);
		if met{break;}
	}
	met
}
fn skip_straights(&mut self,planes:&mut Planes,labelled:bool){
	let cells=&mut self.queue[self.head..self.tail];
	let mut tiles=if(1..=8).contains(&cells.len()){1024}else{return};
	let share=cells.len().min(2);
	for&cell in cells.iter(){
		tiles=Run::new(planes,self.end,cell).map_or(0,|run|run.measure(planes,tiles*share)/share);
		if tiles==0{return;}
	}
	for cell in cells{
		if let Some(run)=Run::new(planes,self.end,*cell){
			*cell=run.take(planes,tiles,labelled.then_some(self.distance/2%2));
		}
	}
	self.distance+=8*tiles;
}
}

// search/board
type Stored=[u64;16];
const ONE_CELL:[u8;256]={let mut bytes=[0;256];bytes[128]=1;bytes};
#[derive(Clone,Copy)]
struct Board<S:Simd,const N:usize>([S::Vector;N]);
impl<S:Simd,const N:usize>Board<S,N>{
#[inline(always)]
fn of_grid(simd:S,grid:&Grid)->Self{
	let(stride,last)=(grid.stride(),grid.tile_count()-1);
	let tiles=&grid.tiles[..=last];
	let mut board=[simd.zero();N];
	for(index,columns)in board.iter_mut().enumerate(){
		for band in 0..N{
			let tile=tiles[(band*stride+index).min(last)];
			*columns=*columns|simd.widen(tile)<<(8*band as i32);
		}
		*columns=columns.masked(u64::from(index<stride).wrapping_neg());
	}
	Board(board)
}
#[inline(always)]
fn cell(&self,simd:S,cell:Cell)->Self{
	let mut board=self.0;
	for(index,columns)in board.iter_mut().enumerate(){
		*columns=*columns&simd.load(&ONE_CELL[128-cell.col%32*4+index*32..])<<cell.row as i32;
	}
	Board(board)
}
#[inline(always)]
fn grow(&mut self,simd:S,open:&Self)->bool{
	let(old,mut new)=(self.0,simd.zero());
	for index in 0..N{
		let left=if index>0{old[index-1]}else{simd.zero()};
		let right=if index+1<N{old[index+1]}else{simd.zero()};
		self.0[index]=simd.grow(left,old[index],right)&open.0[index];
		new=new|(self.0[index]^old[index]);
	}
	!simd.is_zero(new)
}
#[inline(always)]
fn meets(&self,simd:S,other:&Self)->bool{
	let mut both=simd.zero();
	for index in 0..N{both=both|self.0[index]&other.0[index];}
	!simd.is_zero(both)
}
#[inline(always)]
fn solve(simd:S,case:&Case,limit:usize,waves:Option<&mut Vec<Stored>>)->Option<usize>{
	let open=Self::of_grid(simd,&case.grid);
	let(mut near,mut far)=(open.cell(simd,case.start),open.cell(simd,case.goal));
	if let Some(waves)=waves{
		waves.clear();
		while!near.meets(simd,&far){
			let mut stored=[0;16];
			for index in 0..N{stored[index*4..][..4].copy_from_slice(&simd.words(far.0[index]));}
			waves.push(stored);
			if waves.len()>limit||!far.grow(simd,&open){return None;}
		}
		return Some(waves.len());
	}
	let(mut steps,mut first_step)=(case.start.manhattan(case.goal)%2,open);
	for index in 0..N{first_step.0[index]=open.0[index].masked((steps as u64).wrapping_neg())|near.0[index];}
	near.grow(simd,&first_step);
	while!near.meets(simd,&far){
		steps+=2;
		if steps>limit||!near.grow(simd,&open)||!far.grow(simd,&open){return None;}
	}
	Some(steps)
}
}
#[derive(Default)]
struct Boards{waves:Vec<Stored>}
impl Boards{
#[inline(always)]
fn solve<S:Simd>(&mut self,
	simd:S,case:&Case,limit:usize,wanted:Wanted,moves:&mut Vec<Move>,
)->Option<usize>{
	let waves=matches!(wanted,Wanted::Route(_)).then_some(&mut self.waves);
	let steps=match case.grid.rows.max(case.grid.cols){
		0..=16=>Board::<S,2>::solve(simd,case,limit,waves),
		17..=24=>Board::<S,3>::solve(simd,case,limit,waves),
		_=>Board::<S,4>::solve(simd,case,limit,waves),
	}?;
	if let Wanted::Route(order)=wanted{self.walk(case.start,order,moves);}
	Some(steps)
}
#[inline(always)]
fn walk(&self,start:Cell,order:Order,moves:&mut Vec<Move>){
	let offsets=order.map(|towards|Cell::new(0,0).step(towards)).map(|by|(by.col<<6).wrapping_add(by.row));
	let mut at=start.col*64+start.row;
	moves.clear();
	moves.extend(self.waves.iter().rev().map(|nearer|{
		let mut choices=8;
		for(rank,offset)in offsets[..3].iter().enumerate(){
			let next=at.wrapping_add(*offset);
			let column=(nearer[next/128%16]>>(next/64%2*32))as u32;
			choices|=(column>>(next%32)&u32::from(next&0x820==0))<<rank;
		}
		let rank=choices.trailing_zeros()as usize%4;
		at=at.wrapping_add(offsets[rank]);
		order[rank]
	}));
}
}

// search/detour
#[derive(Default)]
struct Queue{tiles:Vec<u32>,length:usize}
impl Queue{
fn as_slice(&self)->&[u32]{&self.tiles[..self.length]
}
fn make_room(&mut self,more:usize){if self.tiles.len()<self.length+more{self.tiles.resize(self.length+more+256,0);}}
#[inline(always)]
fn offer(&mut self,pending:&mut[u64],tile:usize,cells:u64){
	self.make_room(1);
	offer(&mut self.tiles,&mut self.length,pending,tile,cells);
}
}
fn offer(queue:&mut[u32],length:&mut usize,pending:&mut[u64],tile:usize,cells:u64){
	let waiting=pending[tile];
	pending[tile]=waiting|cells;
	queue[*length]=tile as u32;
	*length+=usize::from(waiting<u64::from(cells!=0));
}
#[derive(Default)]
struct Front{end:usize,free:[bool;2],round:usize,queue:Queue,earlier:Queue}
impl Front{
fn begin(&mut self,planes:&mut Planes,end:usize){
	let[first,second]=planes.cells;
	self.free=[first.row<=second.row,first.col<=second.col].map(|ahead|ahead==(end==0));
	(self.end,self.round,self.queue.length)=(end,0,0);
	let(tile,bit)=planes.ends[end];
	self.queue.offer(&mut planes.pending,tile,bit);
}
fn free_moves(&self)->[Move;2]{
	[if self.free[0]{Move::Down}else{Move::Up},if self.free[1]{Move::Right}else{Move::Left},]
}
#[inline(always)]
fn run_round(&mut self,planes:&mut Planes,for_route:bool)->bool{
	match self.free{
		[true,true]=>self.spread(planes,[Move::Down,Move::Right],for_route),
		[true,false]=>self.spread(planes,[Move::Down,Move::Left],for_route),
		[false,true]=>self.spread(planes,[Move::Up,Move::Right],for_route),
		[false,false]=>self.spread(planes,[Move::Up,Move::Left],for_route),
	}
}
#[inline(always)]
fn step(&mut self,planes:&mut Planes,detours:[Move;2]){
	std::mem::swap(&mut self.queue,&mut self.earlier);
	self.queue.length=0;
	let(tiling,[own,other,pending],_)=planes.view(self.end);
	for tiles in self.earlier.as_slice().chunks(256){
		self.queue.make_room(3*tiles.len());
		let(queue,mut length)=(&mut self.queue.tiles[..],self.queue.length);
		for&tile in tiles{
			let tile=tile as usize;
			let seen=other[tile]&!own[tile];
			let inside=within(seen,detours[0])|within(seen,detours[1]);
			offer(queue,&mut length,pending,tile,inside&own[tile]);
			for towards in detours{
				let next=tiling.next(tile,towards);
				offer(queue,&mut length,pending,next,across(seen,towards)&own[next]);
			}
		}
		self.queue.length=length;
	}
}
#[inline(always)]
fn spread(&mut self,planes:&mut Planes,free:[Move;2],for_route:bool)->bool{
	if self.round>0{self.step(planes,[free[0].reverse(),free[1].reverse()]);}
	let(tiling,[own,other,pending],labels)=planes.view(self.end);
	let label=if self.end==0{&mut labels[self.round%2][..]}else{&mut[]};
	let(mut head,mut met)=(0,false);
	self.round+=1;
	while head<self.queue.length{
		self.queue.make_room(3);
		let(queue,mut length)=(&mut self.queue.tiles[..],self.queue.length);
		while head<length&&length+2<queue.len(){
			let tile=queue[head]as usize;
			head+=1;
			let soon=tile.wrapping_add(tiling.offset(free[0]).wrapping_mul(2));
			[&*own,other,pending].iter().for_each(|plane|prefetch(plane,soon));
			let open=own[tile];
			let reached=sweep(std::mem::take(&mut pending[tile])&open,open,free);
			if reached&!other[tile]!=0{met=true;if!for_route{return true;}}
			if let Some(label)=label.get_mut(tile){*label|=reached;}
			own[tile]=open^reached;
			for towards in free{
				let next=tiling.next(tile,towards);
				offer(queue,&mut length,pending,next,across(reached,towards)&own[next]);
			}
		}
		self.queue.length=length;
	}
	met
}
}

// search/flood
#[derive(Default)]
struct Flood{nearest:BinaryHeap<Reverse<(u32,u32)>>}
impl Flood{
fn connect(&mut self,planes:&mut Planes,queue:&mut Queue)->Option<usize>{
	let(ends,stride)=(planes.ends,planes.tiling.stride as u32);
	let greedy_visits=planes.tiling.last/64+4*planes.cells[0].manhattan(planes.cells[1])/8;
	let mut visits=0usize;
	for end in 0..2{
		let(target,mut head)=(ends[1-end].0 as u32,0);
		queue.length=0;
		queue.offer(&mut planes.pending,ends[end].0,ends[end].1);
		self.nearest.clear();
		for visit in 0..{
			let tile=if visit<greedy_visits{
				let gap=|tile:u32|{(tile/stride).abs_diff(target/stride)+(tile%stride).abs_diff(target%stride)};
				self.nearest.extend(queue.as_slice().iter().map(|&tile|Reverse((gap(tile),tile))));
				queue.length=0;
				self.nearest.pop()?.0.1
			}else{
				for Reverse((_,tile))in self.nearest.drain(){
					let cells=std::mem::take(&mut planes.pending[tile as usize]);
					queue.offer(&mut planes.pending,tile as usize,cells);
				}
				head+=1;
				*queue.as_slice().get(head-1)?
			};
			visits+=1;
			if wet(planes,queue,end,tile as usize){
				return Some(visits.saturating_mul(64));
			}else if end==0&&visit==greedy_visits{
				queue.as_slice().iter().for_each(|&tile|planes.pending[tile as usize]=0);
				break;
			}
		}
	}
	None
}
}
fn wet(planes:&mut Planes,queue:&mut Queue,end:usize,tile:usize)->bool{
	let(target_tile,target)=planes.ends[1-end];
	let(tiling,[own,other,pending],_)=planes.view(end);
	[&*own,other,pending].iter().for_each(|plane|tiling.prefetch(plane,tile,2));
	let(open,mut cells)=(own[tile],std::mem::take(&mut pending[tile]));
	loop{
		cells=slide(slide(cells,open,Move::Down),open,Move::Right);
		cells=slide(slide(cells,open,Move::Up),open,Move::Left);
		if around(cells)&open&!cells==0{break;}
	}
	if cells&!other[tile]!=0||(tile==target_tile&&cells&target!=0){return true;}
	own[tile]^=cells;
	for towards in DEFAULT_ORDER{
		let next=tiling.next(tile,towards);
		queue.offer(pending,next,across(cells,towards)&own[next]);
	}
	false
}

// search/meet
const LEVELS:usize=24;
fn breadth_first(cpu:Cpu,planes:&mut Planes,waves:&mut[Wave;2],limit:usize,labelled:bool,may_skip:bool,)->Option<usize>{
	waves[0].begin(planes,0);
	waves[1].begin(planes,1);
	let(mut end,mut levels,mut alone)=(1,1,false);
	loop{
		let labels_now=labelled&&end==0;
		let met=dispatch!(cpu,|_simd|match labels_now{
			true=>waves[0].advance(planes,levels,true,drop),
			false=>waves[end].advance(planes,levels,false,drop),
		});
		let steps=(waves[0].distance+waves[1].distance).saturating_sub(2);
		if steps>limit||(!met&&waves[end].width()==0&&levels>1){
			return None;
		}else if met&&(!labelled||planes.has_crossed(0)){planes.relabel();return Some(steps);}else if met{
			planes.keep_reached();
			waves[1].begin(planes,1);
			(end,levels,alone)=(1,1,true);
			continue;
		}else if may_skip&&levels>1{waves[end].skip_straights(planes,labels_now);}
		end=usize::from(!alone&&waves[0].distance>0&&waves[1].width()*(2+usize::from(labelled))<waves[0].width()*2,);
		levels=LEVELS;
	}
}

// search/planes
#[derive(Default)]
struct Planes{
	tiling:Tiling,unseen:[Vec<u64>;2],pending:Vec<u64>,labels:[Vec<u64>;2],ends:[(usize,u64);2],cells:[Cell;2],
}
type View<'a> =(Tiling,[&'a mut[u64];3],&'a mut[Vec<u64>;2]);
impl Planes{
fn swap_tiles(&mut self,grid:&mut Grid){std::mem::swap(&mut self.unseen[0],&mut grid.tiles);}
fn load(&mut self,grid:&mut Grid,cells:[Cell;2],labelled:bool){
	(self.tiling,self.cells)=(Tiling::of(grid),cells);
	self.ends=cells.map(|cell|grid.locate(cell));
	self.swap_tiles(grid);
	self.copy_first();
	let(length,[even,odd])=(self.tiling.last+1,&mut self.labels);
	for(plane,is_used)in[(&mut self.pending,true),(even,labelled),(odd,labelled)]{
		plane.clear();
		plane.resize(if is_used{length}else{0},0);
	}
}
fn copy_first(&mut self){
	let[first,second]=&mut self.unseen;
	second.clear();
	second.extend_from_slice(&first[..=self.tiling.last]);
}
fn relabel(&mut self){
	let differs=0x9933_66cc_9933_66ccu64.rotate_left((self.cells[0].row+self.cells[0].col)as u32%4*8);
	let[even,odd]=&mut self.labels;
	for(even,odd)in even.iter_mut().zip(odd){let swap=(*even^*odd)&differs;(*even,*odd)=(*even^swap,*odd^swap);}
}
fn keep_reached(&mut self){
	let([first,second],[even,odd])=(&mut self.unseen,&self.labels);
	for((first,second),(even,odd))in first.iter_mut().zip(second).zip(even.iter().zip(odd)){
		*first&=!*second;
		*second=*first|even|odd;
	}
}
fn has_crossed(&self,end:usize)->bool{let(tile,bit)=self.ends[1-end];self.unseen[end][tile]&bit==0}
fn forget(&mut self){
	let[first,second]=&mut self.unseen;
	for(first,second)in first.iter_mut().zip(second){*first|=*second;*second=*first;}
	self.labels.iter_mut().chain([&mut self.pending]).for_each(|plane|plane.fill(0));
}
fn sample(&self)->impl Iterator<Item=u64>+'_{
	self.unseen[0][..self.tiling.last].iter().copied().step_by((self.tiling.last/128)|3)
}
#[inline(always)]
fn view(&mut self,end:usize)->View<'_>{
	let Planes{tiling,unseen:[first,second],pending,labels,..}=self;
	let(own,other)=if end==0{(first,second)}else{(second,first)};
	(*tiling,[&mut own[..=tiling.last],&mut other[..=tiling.last],&mut pending[..=tiling.last]],labels,)
}
fn fence(&mut self,margin:usize)->bool{
	let Tiling{stride,last}=self.tiling;
	let span=|a:usize,b:usize,tiles:usize|{
		a.min(b).saturating_sub(margin)/8..(a.max(b).saturating_add(margin)/8+1).min(tiles)
	};
	let[a,b]=self.cells;
	let(bands,columns)=(span(a.row,b.row,last/stride),span(a.col,b.col,stride));
	for band in[bands.start.wrapping_sub(1),bands.end]{
		if band<last/stride{self.pending[band*stride..][columns.clone()].fill(!0);}
	}
	for column in[columns.start.wrapping_sub(1),columns.end]{
		if column<stride{bands.clone().for_each(|band|self.pending[band*stride+column]=!0);}
	}
	bands.len()*columns.len()<last
}
}

// search/probe
const FORKS:usize=64;
#[derive(Default)]
struct Probe{forks:Vec<(usize,u64,[usize;2])>}
impl Probe{
fn finds_direct_route(&mut self,case:&Case)->bool{
	let(top,bottom)=(case.start.min(case.goal),case.start.max(case.goal));
	let(tiling,tiles)=(Tiling::of(&case.grid),&case.grid.tiles);
	let moves=[Move::Down,if top.col<=bottom.col{Move::Right}else{Move::Left}];
	let to_go=[bottom.row/8-top.row/8,(bottom.col/8).abs_diff(top.col/8)];
	let(tile,bit)=case.grid.locate(top);
	self.forks.clear();
	self.forks.push((tile,bit,to_go));
	for _ in 0..(to_go[0]+to_go[1]+1)*3/2{
		let(tile,cells,to_go)=match self.forks.pop(){Some(fork)=>fork,None=>break};
		let cells=match moves[1]{
			Move::Right=>sweep(cells,tiles[tile],[Move::Down,Move::Right]),
			_=>sweep(cells,tiles[tile],[Move::Down,Move::Left]),
		};
		if to_go==[0,0]&&cells&case.grid.locate(bottom).1!=0{return true;}else if self.forks.len()>FORKS{
			self.forks.drain(..FORKS/2);
		}
		let longer=usize::from(to_go[1]>to_go[0]);
		let exits=[across(cells,Move::Down),across(cells,moves[1])];
		let beyond=[tiling.next(tile,Move::Down),tiling.next(tile,moves[1])];
		for axis in[1-longer,longer]{
			let entering=exits[axis]&tiles[beyond[axis]];
			if entering!=0&&to_go[axis]>0{self.forks.push((beyond[axis],entering,[to_go[0]+axis-1,to_go[1]-axis]));}
		}
	}
	false
}
}

// search/prune
const BITES:usize=5;
fn fill_dead_ends(cpu:Cpu,planes:&mut Planes){
	let open_cells=|planes:&Planes|planes.sample().map(|tile|tile.count_ones()as usize).sum::<usize>();
	let(mut before,worthwhile)=(open_cells(planes),planes.sample().count()*3/2);
	loop{
		dispatch!(cpu,|simd|pass(simd,planes));
		planes.unseen.swap(0,1);
		let after=open_cells(planes);
		if before-after<=worthwhile{return planes.copy_first();}
		before=after;
	}
}
#[inline(always)]
fn pass<S:Simd>(simd:S,planes:&mut Planes){
	let ends=planes.ends;
	let(tiling,[from,to,_],_)=planes.view(0);
	for tile in(0..tiling.last).step_by(4){
		let(mut open,mut rim)=(load_tiles(simd,from,tile),[simd.zero();4]);
		for(side,&towards)in DEFAULT_ORDER.iter().enumerate(){
			rim[side]=across(load_tiles(simd,from,tile.wrapping_add(tiling.offset(towards))),towards.reverse());
		}
		for _ in 0..BITES{
			let(down,up)=(within(open,Move::Up)|rim[0],within(open,Move::Down)|rim[2]);
			let(right,left)=(within(open,Move::Left)|rim[1],within(open,Move::Right)|rim[3]);
			open=open&(down&up|right&left|(down|up)&(right|left));
		}
		match to.get_mut(tile..tile+4){
			Some(four)=>four.copy_from_slice(&simd.words(open)),
			None=>to[tile..].copy_from_slice(&simd.words(open)[..from.len()-tile]),
		}
	}
	ends.iter().for_each(|&(tile,_)|to[tile]=from[tile]);
}
#[inline(always)]
fn load_tiles<S:Simd>(simd:S,plane:&[u64],first:usize)->S::Vector{
	if first<plane.len().saturating_sub(3){return simd.load_words(&plane[first..]);}
	simd.load_words(&edge_tiles(plane,first))
}
#[inline(never)]
fn edge_tiles(plane:&[u64],first:usize)->[u64;4]{[0,1,2,3].map(|i|plane[first.wrapping_add(i).min(plane.len()-1)])}

// search/straight
#[derive(Clone,Copy)]
struct Run{end:usize,tile:usize,cell:u64,heading:Move,ahead:u64,line:u64}
impl Run{
fn new(planes:&Planes,end:usize,number:u32)->Option<Run>{
	let(own,tile,cell)=(&planes.unseen[end],number as usize/64,1u64<<(number%64));
	let is_open=|&towards:&Move|{
		within(cell,towards)&own[tile]|across(cell,towards)&own[planes.tiling.next(tile,towards)]
			!=0
	};
	let ways=DEFAULT_ORDER.iter().rev().fold(0u32,|ways,towards|ways*2+u32::from(is_open(towards)));
	let heading=*DEFAULT_ORDER.get(ways.trailing_zeros()as usize).filter(|_|ways.is_power_of_two())?;
	let ahead=slide(cell,!0,heading);
	Some(Run{end,tile,cell,heading,ahead,line:slide(ahead,!0,heading.reverse())})
}
fn measure(self,planes:&mut Planes,most:usize)->usize{
	let(tiling,[own,other,_],_)=planes.view(self.end);
	let sides=match self.heading{Move::Down|Move::Up=>[Move::Right,Move::Left],_=>[Move::Down,Move::Up]};
	let outer=sides[usize::from(across(self.line,sides[0])==0)];
	let(outside,aside,step)=(across(self.line,outer),tiling.offset(outer),tiling.offset(self.heading));
	let flanks=within(self.line,sides[0])|within(self.line,sides[1]);
	let(mut tile,mut line)=(self.tile,self.ahead);
	for clear in 0..=most{
		let gaps=own[tile]&flanks|own[tiling.shift(tile,aside)]&outside;
		if gaps|line&!(own[tile]&other[tile])!=0{return clear.saturating_sub(1);}
		(tile,line)=(tiling.shift(tile,step),self.line);
	}
	most
}
fn take(self,planes:&mut Planes,tiles:usize,label:Option<usize>)->u32{
	let(step,mut tile)=(planes.tiling.offset(self.heading),self.tile);
	for passed in 0..=tiles{
		let cells=if passed==0{self.ahead}else if passed<tiles{self.line}else{self.line^self.ahead};
		planes.unseen[self.end][tile]&=!cells;
		if label.is_some(){planes.labels.iter_mut().for_each(|plane|plane[tile]|=cells);}
		tile=tile.wrapping_add(step);
	}
	if let Some(label)=label{planes.labels[1-label][self.tile]^=self.cell;}
	tile.wrapping_sub(step)as u32*64+self.cell.trailing_zeros()
}
}

// search/tile
const BOTTOM_ROW:u64=TOP_ROW<<7;
#[inline(always)]
fn within<B:Bits>(cells:B,towards:Move)->B{
	match towards{
		Move::Down=>(cells<<1).masked(!TOP_ROW),
		Move::Right=>cells<<8,
		Move::Up=>(cells>>1).masked(!BOTTOM_ROW),
		Move::Left=>cells>>8,
	}
}
#[inline(always)]
fn across<B:Bits>(cells:B,towards:Move)->B{
	match towards{
		Move::Down=>(cells>>7).masked(TOP_ROW),
		Move::Right=>cells>>56,
		Move::Up=>(cells<<7).masked(BOTTOM_ROW),
		Move::Left=>cells<<56,
	}
}
fn facing<B:Bits>(here:B,there:B,towards:Move)->B{within(here,towards.reverse())|across(there,towards.reverse())}
fn around(cells:u64)->u64{DEFAULT_ORDER.iter().fold(0,|all,&towards|all|within(cells,towards))}
#[inline(always)]
fn slide(mut cells:u64,open:u64,towards:Move)->u64{
	let shift=|bits:u64,by:u32|match towards{
		Move::Down=>bits<<by,
		Move::Right=>bits<<(8*by),
		Move::Up=>bits>>by,
		Move::Left=>bits>>(8*by),
	};
	let mut passable=open&within(!0,towards);
	if towards==Move::Down{let runs=passable>>1;return cells|((runs+(cells&runs))^runs);}
	for by in[1,2,4]{cells|=shift(cells,by)&passable;passable&=shift(passable,by);}
	cells
}
#[inline(always)]
fn sweep(mut cells:u64,open:u64,[first,second]:[Move;2])->u64{
	while(within(cells,first)|within(cells,second))&open&!cells!=0{
		cells=slide(slide(cells,open,first),open,second);
		cells=slide(slide(cells,open,first),open,second);
	}
	cells
}
#[derive(Clone,Copy,Default)]
struct Tiling{stride:usize,last:usize}
impl Tiling{
fn of(grid:&Grid)->Tiling{Tiling{stride:grid.stride(),last:grid.tile_count()-1}}
fn offset(self,towards:Move)->usize{
	match towards{
		Move::Down=>self.stride,
		Move::Right=>1,
		Move::Up=>self.stride.wrapping_neg(),
		Move::Left=>usize::MAX,
	}
}
fn shift(self,tile:usize,offset:usize)->usize{tile.wrapping_add(offset).min(self.last)}
#[inline(always)]
fn prefetch(self,plane:&[u64],tile:usize,bands:usize){
	prefetch(plane,tile+bands*self.stride);
	prefetch(plane,tile.wrapping_sub(bands*self.stride));
}
fn next(self,tile:usize,towards:Move)->usize{self.shift(tile,self.offset(towards))}
}

// search/tiles
#[derive(Clone,Copy)]
struct Policy{shortcuts:bool,flood_from:usize,patience:Option<usize>,maze_aids:bool}
impl Default for Policy{fn default()->Policy{Policy{shortcuts:true,flood_from:1<<14,patience:Some(8),maze_aids:true}}}
#[derive(Default)]
struct TileSearch{planes:Planes,waves:[Wave;2],fronts:[Front;2],flood:Flood}
enum Stop{Met(usize),Exhausted,TooManyDetours,InMaze}
impl TileSearch{
fn search(&mut self,
	cpu:Cpu,mut policy:Policy,limit:usize,wanted:Wanted,
)->Option<(usize,[Move;2])>{
	let direct=self.planes.cells[0].manhattan(self.planes.cells[1]);
	let(most,labelled)=((limit-direct)/2,matches!(wanted,Wanted::Route(_)));
	let plain=[Move::Down,Move::Right];
	if self.planes.tiling.last>=policy.flood_from&&!is_narrow(self.planes.sample()){
		self.planes.fence(most);
		let enough=self.flood.connect(&mut self.planes,&mut self.fronts[0].queue)?;
		if wanted==Wanted::Verdict&&enough<=limit{return Some((enough,plain));}
		self.planes.forget();
	}
	let mut margin=(direct/3+16).min(most);
	while let Some(patience)=policy.patience{
		let bound=if self.planes.fence(margin){margin}else{most};
		match dispatch!(cpu,|_simd|self.rounds(bound,patience,labelled)){
			Stop::Met(detours)=>return Some((direct+2*detours,self.fronts[0].free_moves())),
			Stop::Exhausted|Stop::TooManyDetours if bound==most=>return None,
			Stop::TooManyDetours=>margin=margin.saturating_mul(4).min(most),
			Stop::Exhausted=>margin=most,
			Stop::InMaze=>policy.patience=None,
		}
		self.planes.forget();
	}
	if policy.maze_aids{fill_dead_ends(cpu,&mut self.planes);}
	Some((breadth_first(cpu,&mut self.planes,&mut self.waves,limit,labelled,policy.maze_aids)?,plain,))
}
#[inline(always)]
fn rounds(&mut self,bound:usize,patience:usize,labelled:bool)->Stop{
	let(tiles,planes,fronts)=(self.planes.tiling.last,&mut self.planes,&mut self.fronts);
	let(mut visits,mut review,mut found)=(0,(tiles/64).saturating_add(patience),None);
	for turn in 0..{
		let costs=[fronts[0].queue.length,fronts[1].queue.length<<usize::from(labelled)];
		let end=if turn<2{turn}else{usize::from(found.is_none()&(costs[1]<costs[0]))};
		let front=&mut fronts[end];
		if turn<2{front.begin(planes,end);}
		let met=front.run_round(planes,labelled)||planes.has_crossed(end);
		visits+=front.queue.length;
		if met{
			let detours=*found.get_or_insert(turn.saturating_sub(1));
			if!labelled||planes.has_crossed(0){return Stop::Met(detours);}
			planes.keep_reached();
		}else if found.is_some(){continue;}else if front.queue.length==0{return Stop::Exhausted;}else if turn>bound{
			break;
		}else if visits>=review{
			let open=|&tile:&u32|planes.unseen[0][tile as usize]|planes.unseen[1][tile as usize];
			if turn>visits/turn.max(1)&&is_narrow(front.queue.as_slice().iter().take(64).map(open))
			{return Stop::InMaze;}
			review=visits*2;
		}
	}
	Stop::TooManyDetours
}
}
fn is_narrow(tiles:impl Iterator<Item=u64>)->bool{
	let vote=|tile:u64|{
		let pairs=tile&within(tile,Move::Down);
		if pairs&within(pairs,Move::Right)!=0{-1}else{i32::from(tile!=0)}
	};
	tiles.map(vote).sum::<i32>()>0
}

// search/walk
fn walk(planes:&Planes,free:[Move;2],steps:usize,order:Order,moves:&mut Vec<Move>){
	let(tiling,labels,(mut tile,mut cell))=(planes.tiling,&planes.labels,planes.ends[1]);
	let rank_of=|towards|order.iter().position(|&other|other==towards).unwrap_or(0);
	let ranks=DEFAULT_ORDER.map(rank_of);
	let flips=order.map(|towards|usize::from(free.contains(&towards)));
	let not_back=order.map(|towards|!(1<<rank_of(towards.reverse())));
	let leaving=order.map(|towards|facing(0,!0u64,towards));
	let turns=order.map(|towards|match towards{
		Move::Down=>[1,57],
		Move::Right=>[8,8],
		Move::Up=>[63,7],
		Move::Left=>[56,56],
	});
	let mut parity=usize::from(labels[1][tile]&cell!=0);
	let(mut allowed,mut rank)=(!0u32,0);
	moves.clear();
	moves.reserve_exact(steps);
	while moves.len()<steps{
		let mut nearer=[[0u64;4];2];
		for(side,towards)in DEFAULT_ORDER.iter().copied().enumerate(){
			let(next,rank)=(tiling.next(tile,towards),ranks[side]%4);
			for(label,plane)in labels.iter().enumerate(){
				nearer[(label^flips[rank])%2][rank]=facing(plane[tile],plane[next],towards);
			}
		}
		let entered=moves.len();
		while moves.len()<steps{
			let mut choices=0;
			for(rank,cells)in nearer[parity%2].iter().enumerate(){choices|=u32::from(cells&cell!=0)<<rank;}
			rank=(choices&allowed).trailing_zeros()as usize%4;
			moves.push(order[rank]);
			(parity,allowed)=(parity^flips[rank],not_back[rank]);
			let leaves=cell&leaving[rank]!=0;
			cell=cell.rotate_left(turns[rank][usize::from(leaves)]);
			if leaves{tile=tiling.next(tile,order[rank]);break;}
		}
		if moves.len()==entered+8{
			let line=slide(cell,!0,order[rank]);
			let corridor=|tile:usize|labels[0][tile]&labels[1][tile];
			let mut next=tiling.next(tile,order[rank]);
			while line&!corridor(tile)|cell&!corridor(next)==0{
				moves.extend_from_slice(&[order[rank];8]);
				(tile,next)=(next,tiling.next(next,order[rank]));
			}
		}
	}
}
