import './english';

export * from './in-browser';
