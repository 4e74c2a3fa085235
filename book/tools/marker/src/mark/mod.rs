pub fn run(_: &course::Course, _: lexopt::Parser) -> course::Result<bool> {
    todo!()
}
pub fn read_crate(_: &std::path::Path) -> course::Result<crate::sandbox::Files> {
    todo!()
}
