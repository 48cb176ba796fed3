export * from './extension';
export * from './pages';
export * from './suite';
export * from './web';
