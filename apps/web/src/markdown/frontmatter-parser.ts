// A module of its own, so that the YAML and TOML parsers can be loaded on demand.
export { readFrontmatter } from '@wiki/core/markdown';
